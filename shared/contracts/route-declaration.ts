import type { ComponentType } from 'react';
import type { CallName } from './calls';
import type { RouteRules } from './route';

/**
 * One route of a feature's `routes.ts`, which the build reads as data. It has a `page`, the
 * path from that file to a module whose default export is the screen; or a `redirectTo`, which
 * keeps the query string. Menu icons are lucide-react components, drawn into the manifest.
 */
export type RouteDeclaration = RouteRules<ComponentType, Extract<CallName, `GET ${string}`>> &
  ({ page: string } | { redirectTo: string });
