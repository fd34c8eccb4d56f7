import type { CallOutput } from '../calls';
import type { AppRelease, ReleaseMap } from '../releases/release-map';
import type { Drawing, PublicReply } from './page-data';

/** One page to draw, for a visitor who is signed out. */
export interface PageToDraw {
  /** Its path and query string, as `normalAddress` spells them. */
  address: string;
  configuration: CallOutput<'GET /configuration'>;
  /** With the visitor's flags. The ticket is not read, so a blank one will do. */
  map: ReleaseMap<AppRelease>;
  /** Makes a GET request as a visitor, such as `/talent/athlete?handle=amy`. */
  get: (request: string) => Promise<PublicReply>;
  /** The exports of an exposed module, or undefined if that version has no server bundle. */
  loadModule: (release: AppRelease, module: string) => Promise<unknown>;
}

export interface DrawnPage {
  /** What goes inside the root element. It has no script, and no `style` attribute. */
  html: string;
  /** The rules that stand in for those attributes, which the policy would block. */
  css: string;
  /** For the page's data. Its `parts` say whose stylesheets the document needs. */
  drawing: Drawing;
  /** The requests whose replies it shows. */
  requests: string[];
}

/** The exports of the shell's server bundle. */
export interface ServerEntry {
  /** What a remote's server bundle is given for each singleton that it imports, by name. */
  singletons: Record<string, unknown>;
  /**
   * Pages may be drawn at the same time. Resolves null for an address that is not one to draw, or
   * when a call fails. Rejects with what the page or one of its fills threw.
   */
  drawPage: (page: PageToDraw) => Promise<DrawnPage | null>;
}
