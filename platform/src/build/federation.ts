import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { containerOf, SHELL } from '@touchline/shared/contracts/releases/release-map';
import type { Plan } from './plan';
import { SINGLETONS, singletonVersion } from './singletons';

export const REMOTE_ENTRY_FILE = 'entry.js';

export function federation(plan: Plan, isDevelopment: boolean): ModuleFederationPlugin {
  const isShell = plan.app === SHELL;
  const names = [...Object.keys(SINGLETONS), ...(isDevelopment ? ['react/jsx-dev-runtime'] : [])];
  const pages = plan.routes.flatMap(({ module }) => module ?? []);

  // A remote carries no copy, so a newer one can never win. The release gate checks the ranges.
  const share = (name: string) => ({
    singleton: true,
    requiredVersion: false as const,
    ...(isShell
      ? {
          eager: true,
          version: singletonVersion(name in SINGLETONS ? name : 'react', plan.appDirectory),
        }
      : { import: false as const }),
  });

  return new ModuleFederationPlugin({
    name: containerOf(plan),
    filename: REMOTE_ENTRY_FILE,
    exposes: Object.fromEntries(
      pages.map((module) => [module, { import: module, name: chunkNameOf(module) }]),
    ),
    shared: Object.fromEntries(names.map((name) => [name, share(name)])),
    // Under the default strategy, one dead remote breaks the shell's own imports.
    shareStrategy: 'loaded-first',
    experiments: {
      provideExternalRuntime: isShell,
      externalRuntime: !isShell,
      optimization: { target: 'web', disableSnapshot: true },
    },
    manifest: false,
    dts: false,
    dev: false,
  });
}

export const chunkNameOf = (module: string) => module.slice(2).replaceAll('/', '.');
