import { FILE_HASHES } from '@touchline/shared/contracts/releases/release-map';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import webpack, { type Compiler } from 'webpack';

const checked = (source: string, tag: string, url: string) =>
  `${source}\n${tag}.integrity = ${FILE_HASHES}[${url}];`;

/**
 * Has the browser check each script and stylesheet that an app loads on demand. The hashes come
 * from the release map, so that an entry need not carry its own copy of them.
 */
export function integrityPlugin(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('integrity', (compilation) => {
    webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
      'integrity',
      (source) => checked(source, 'script', 'url'),
    );
    MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
      'integrity',
      (source, { tag, href }) => checked(source, tag, href),
    );
  });
}
