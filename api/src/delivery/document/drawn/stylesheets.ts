import {
  folderOf,
  isStylesheet,
  SHELL,
  type AppRelease,
  type ReleaseMap,
} from '@touchline/shared/contracts/releases/release-map';
import type { Part } from '@touchline/shared/contracts/rendering/page-data';
import { LRUCache } from 'lru-cache';
import { MEGABYTE, only, type Context } from '../../../kernel';
import { integrityOf, type Published } from '../../releases';
import type { Releases } from '../../rendering';

/** A `<style>` element. With an `href`, the shell knows not to load that file again. */
export interface InlineSheet {
  css: string;
  href?: string;
}

/** By the key in the store, whose content never changes. */
const stored = new LRUCache<string, string>({
  maxSize: 4 * MEGABYTE,
  sizeCalculation: ({ length }) => length + 1,
});

/** The files that a page's parts need, by app. */
export function filesOfParts({ apps }: ReleaseMap<AppRelease>, parts: Part[]) {
  return parts.flatMap(({ app, id }) => {
    const release = apps[app];
    const part =
      release?.routes.find(({ path }) => path === id) ??
      release?.fills?.find((fill) => fill.id === id);
    return release && part ? { release, files: part.files } : [];
  });
}

/** Text that cannot close its element, and that a parser leaves as it is, so that its hash holds. */
export const inlineCss = (css: string) =>
  css.replaceAll('</', '<\\/').replace(/\r\n?/g, '\n').replaceAll('\0', '');

async function readSheet({ storage }: Context, { folder, manifest }: Published, file: string) {
  const key = `${folder}/${file}`;
  const known = stored.get(key);
  if (known !== undefined) return known;

  const bytes = await storage.getBytes(key);
  if (integrityOf(bytes) !== manifest.files[file]) throw new Error(`${key} has been altered.`);
  const css = inlineCss(Buffer.from(bytes).toString());
  stored.set(key, css);
  return css;
}

/** The shell's stylesheets, which set the order of the cascade layers, and then those of the parts. */
export function readStylesheets(context: Context, { map, builds }: Releases, parts: Part[]) {
  const { CDN_URL: cdn = '' } = context.settings;
  const shell = map.apps[SHELL];
  const owners = [
    ...(shell ? [{ release: shell, files: shell.entry }] : []),
    ...filesOfParts(map, parts),
  ];
  const sheets = new Map(
    owners.flatMap(({ release, files }) =>
      files
        .filter(isStylesheet)
        .map((file) => [folderOf(release) + file, { release, file }] as const),
    ),
  );

  return Promise.all(
    [...sheets].map(async ([path, { release, file }]): Promise<InlineSheet> => {
      const build = only(builds.filter(({ manifest }) => manifest.app === release.app));
      const css = await readSheet(context, build, file);
      // In its own file, a font's address would be read against the CDN.
      return { href: cdn + path, css: css.replace(/(?<=url\(["']?)(?=\/mfe\/)/g, cdn) };
    }),
  );
}

/** The shell's font files, to preload. A face with a `unicode-range` is left until some text needs it. */
export function mainFontsOf(sheets: InlineSheet[]): string[] {
  return sheets
    .filter(({ href }) => href?.includes(`/mfe/${SHELL}/`))
    .flatMap(({ css }) => css.match(/@font-face\s*{[^}]*}/g) ?? [])
    .filter((face) => !face.includes('unicode-range'))
    .flatMap((face) => /url\(["']?([^"')]+\.woff2)/.exec(face)?.[1] ?? []);
}
