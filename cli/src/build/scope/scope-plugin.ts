import { containerOf } from '@touchline/shared/contracts/releases/release-map';
import { join } from 'node:path';
import webpack, { type Compiler } from 'webpack';
import type { Plan } from '../plan';
import { SCOPE_RUNTIME, SCOPE_STAND_INS } from './library-sheets';

/** Marks what a remote draws outside its pages and fills, and what others draw inside them. */
export const scopePlugin = (plan: Plan) => (compiler: Compiler) => {
  const createElement = [join(SCOPE_RUNTIME, 'create-element.ts'), 'createElement'];
  const plugins = [
    new webpack.DefinePlugin({ CSS_SCOPE: JSON.stringify(containerOf(plan)) }),
    new webpack.ProvidePlugin({
      'document.createElement': createElement,
      'window.document.createElement': createElement,
    }),
    new webpack.NormalModuleReplacementPlugin(
      /^(react-dom|@touchline\/shared\/slots)$/,
      (wanted) => {
        const standIn = SCOPE_STAND_INS[wanted.request];
        if (standIn && wanted.context !== SCOPE_RUNTIME)
          wanted.request = join(SCOPE_RUNTIME, standIn);
      },
    ),
  ];
  for (const plugin of plugins) plugin.apply(compiler);
};
