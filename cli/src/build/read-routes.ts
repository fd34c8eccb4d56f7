import type { MenuEntry } from '@touchline/shared/contracts';
import type { ManifestRoute } from '@touchline/shared/contracts/releases/manifest';
import type { RouteDeclaration } from '@touchline/shared/contracts/route-declaration';
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { checkFirstCalls } from './check-first-calls';
import { readDeclarations } from './read-declarations';

/** The routes that a remote's features declare, as plain data. Their files are not known yet. */
export async function readRoutes(appDirectory: string): Promise<ManifestRoute[]> {
  const declared = await readDeclarations<RouteDeclaration>(appDirectory, 'routes.ts');
  return declared.map(({ declaration, moduleAt }) => {
    checkFirstCalls(declaration);
    const route = { ...declaration, menus: declaration.menus?.map(drawIcon), files: [] };
    if (!('page' in route)) return route;
    const { page, ...rules } = route;
    return { ...rules, module: moduleAt(page) };
  });
}

function drawIcon({ icon, ...entry }: MenuEntry<ComponentType>): MenuEntry {
  return { ...entry, icon: icon && renderToStaticMarkup(createElement(icon)) };
}
