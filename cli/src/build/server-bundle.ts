import { basename, join } from 'node:path';
import { containerOf, folderOf, SHELL } from '@touchline/shared/contracts/releases/release-map';
import { build, type Plugin } from 'esbuild';
import { serverModules } from './exposed-modules';
import type { Plan } from './plan';
import { needsScope, SCOPE_RUNTIME, SCOPE_STAND_INS } from './scope/library-sheets';
import { withoutSingletons } from './singletons';

export const SHELL_SERVER_ENTRY = './server';

/** Each CSS Module's class names as the source of a module, by the stylesheet's path. */
export type ClassNames = Map<string, string>;

export const needsServerBundle = (plan: Plan) =>
  plan.app === SHELL || serverModules(plan).length > 0;

/** A remote's modules run when they are first asked for, so one that throws spoils no other. */
function entryOf(plan: Plan): string {
  if (plan.app === SHELL) return `export * from '${SHELL_SERVER_ENTRY}';`;

  const scope = JSON.stringify(join(SCOPE_RUNTIME, 'scope.tsx'));
  const wrap = needsScope(plan) ? '.then((page) => ({ default: scoped(page.default) }))' : '';
  const modules = serverModules(plan)
    .map((module) => JSON.stringify(module))
    .map((module) => `${module}: () => import(${module})${wrap}`);
  return `${wrap && `import { scoped } from ${scope};`}
    export const modules = { ${modules.join(', ')} };`;
}

/** Stylesheets and pictures give what they gave webpack: the class names, and the address. */
const assetsAsInBrowser = (plan: Plan, classNames: ClassNames): Plugin => ({
  name: 'assets-as-in-browser',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: classNames.get(path) ?? 'export default {};',
    }));
    bundler.onLoad({ filter: /\.(svg|png|jpg|webp|woff2)$/ }, ({ path }) => ({
      contents: folderOf(plan) + basename(path),
      loader: 'text',
    }));
  },
});

const scopeStandIns: Plugin = {
  name: 'scope-stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, resolveDir }) => {
      const standIn = resolveDir === SCOPE_RUNTIME ? undefined : SCOPE_STAND_INS[path];
      return standIn ? { path: join(SCOPE_RUNTIME, standIn) } : undefined;
    });
  },
};

/** The code that draws an app's pages on the server: one CommonJS file that requires only singletons. */
export async function buildServerBundle(plan: Plan, classNames: ClassNames): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: plan.appDirectory,
    stdin: { contents: entryOf(plan), resolveDir: join(plan.appDirectory, 'src') },
    write: false,
    bundle: true,
    format: 'cjs',
    target: 'node20',
    jsx: 'automatic',
    // The renderer has neither Node's modules nor a DOM, which is what libraries mean by a worker.
    conditions: ['worker', 'module'],
    // Names and lines are kept for the stack in the gate's refusal and in the log.
    minifySyntax: true,
    logLevel: 'silent',
    define: {
      'process.env.NODE_ENV': '"production"',
      PACKAGE_VERSION: JSON.stringify(plan.packageVersion),
      CSS_SCOPE: JSON.stringify(containerOf(plan)),
    },
    plugins: [
      assetsAsInBrowser(plan, classNames),
      ...(needsScope(plan) ? [scopeStandIns] : []),
      ...(plan.app === SHELL ? [] : [withoutSingletons]),
    ],
  });
  return outputFiles.map(({ text }) => text).join('');
}
