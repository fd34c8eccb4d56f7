import type { LoginProvider, TenantType } from './enumerations';

/**
 * The frames that the shell draws around a page. `public` follows the session, `minimal` is a
 * header with the logo alone and `bare` has no header. `account` and `admin` add a side menu to
 * `authenticated`.
 */
export const LAYOUTS = ['public', 'minimal', 'bare', 'authenticated', 'account', 'admin'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Who may open a route. `guest` is a way in: once signed in, the visitor is moved on. */
export const ACCESS_RULES = ['public', 'guest', 'signed-in', 'administrator', 'host'] as const;
export type AccessRule = (typeof ACCESS_RULES)[number];

/** The menus that a route can appear in. `actions` is the header's calls to action, and the phone's bottom bar. */
export const MENUS = ['main', 'actions', 'settings', 'account', 'admin', 'footer'] as const;
export type Menu = (typeof MENUS)[number];

/** A link to a route, shown to whoever may open it. */
export interface MenuEntry<Icon = string> {
  menu: Menu;
  label: string;
  /** Lower comes first. Leave gaps, so that other teams can fit between. */
  order: number;
  icon?: Icon;
  subLabel?: string;
  /** The heading that it sits under in a side menu. */
  section?: string;
  /** Replaces the label once signed in. */
  signedInLabel?: string;
  /** Other paths on which it is highlighted. */
  alsoActiveOn?: string[];
  /** Shows it to visitors too, although following it asks them to log in. */
  showSignedOut?: true;
  /** Shows it only in a session that began with this provider. */
  loginProvider?: LoginProvider;
  /** Shows it only to these kinds of organisation, though others may open its route. */
  tenantTypes?: TenantType[];
  /** Shows it only where this flag is on. */
  flag?: string;
}

/** Who is shown a route or a fill. */
export interface AccessRules {
  access: AccessRule;
  /** Limits what needs a login to these kinds of organisation. */
  tenantTypes?: TenantType[];
  /** It exists only where this flag is on. */
  flag?: string;
}

/** A GET call that a page makes as it opens, which the document can therefore start for it. */
export interface FirstCall<Name extends string = string> {
  call: Name;
  /**
   * `':handle'` stands for a parameter of the path, and `'$userId'` for whoever is signed in. `'?q'`
   * stands for one of the query string, which is left out when blank unless it has a default, as
   * `'?page=1'` does. Any other value is sent as it is.
   */
  input?: Record<string, string | number | boolean>;
  /** Makes it only where the query string has these values. Null means that it has none. */
  when?: Record<string, string | null>;
  /** Makes it only for someone who is signed in, as every call of a route that needs a login is. */
  signedIn?: true;
}

/** What the shell knows of a route before any of its code has loaded. */
export interface RouteRules<Icon = string, Call extends string = string> extends AccessRules {
  /** A React Router pattern, such as `/invitation/:key`, or `*` for the catch-all. */
  path: string;
  layout: Layout;
  title: string;
  /** The summary for search engines and link previews. */
  description?: string;
  /** Where a signed-in visitor goes instead. For a `guest` route the default is `/dashboard`. */
  whenSignedIn?: string;
  /** Keeps it reachable while the organisation is still being set up or onboarded. */
  duringOnboarding?: true;
  menus?: MenuEntry<Icon>[];
  /** Has the server draw it, for visitors who are signed out. */
  serverRendered?: true;
  firstCalls?: FirstCall<Call>[];
}
