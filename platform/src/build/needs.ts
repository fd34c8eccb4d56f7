import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import { isOwnSingleton, singletonRange, SINGLETONS } from './singletons';

const IMPORT = /\bimport[^"{;]*(?:\{([^}]*)\})?\s*from"([^"]+)"/g;
const CALL_NAME = /"((?:GET|POST|DELETE) \/[\w/-]+)"/g;

/** The singletons and API calls that an app's surveyed code uses. */
export function needsOf(code: string, appDirectory: string): Manifest['needs'] {
  const singletons: Manifest['needs']['singletons'] = {};
  for (const [, bindings = '', name = ''] of code.matchAll(IMPORT)) {
    if (!(name in SINGLETONS)) continue;
    const imported = isOwnSingleton(name) ? (bindings.match(/(?<=^|,)\w+/g) ?? []) : [];
    singletons[name] = {
      range: singletonRange(name, appDirectory),
      exports: sortedSet([...(singletons[name]?.exports ?? []), ...imported]),
    };
  }
  const calls = sortedSet([...code.matchAll(CALL_NAME)].map(([, name = '']) => name));
  return { singletons, calls };
}

const sortedSet = (names: string[]) => [...new Set(names)].sort();
