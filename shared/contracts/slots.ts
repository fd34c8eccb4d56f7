import type { CallOutput } from './calls';
import type { AccessRules } from './route';

/**
 * Each slot, with the props that its fills are given. A team declares a slot of its own by
 * augmenting this interface.
 */
export interface SlotContexts {
  'dashboard.cards': object;
  'athlete.sections': { athlete: CallOutput<'GET /talent/athlete'> };
  'club.sections': { club: CallOutput<'GET /talent/club'> };
  /** The shell offers one beside each menu entry, named by the entry's path. */
  [badge: `menu.badge:/${string}`]: object;
}

/** The name of a place on a page that other apps may fill. */
export type SlotName = keyof SlotContexts;

/** What the shell knows of a fill before any of its code has loaded. */
export interface FillRules<Name extends string = string> extends AccessRules {
  slot: Name;
  /** Lower comes first. Leave gaps, so that other teams can fit between. */
  order: number;
  /** The pixels kept for it from the start, so that nothing below it jumps. */
  minHeight?: number;
  /** Has the server draw it too, on a page that it draws. */
  serverRendered?: true;
}

/**
 * One entry of a feature's `slots.ts`, which the build reads as data. `component` is the path
 * from that file to a module whose default export takes the slot's context as its props.
 */
export type FillDeclaration = FillRules<SlotName> & { component: string };

/** The slot beside a route's menu entries. */
export const badgeSlotOf = (path: string) => `menu.badge:${path}`;
