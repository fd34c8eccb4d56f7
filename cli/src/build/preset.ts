import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { OLDEST_BROWSERS } from '@touchline/shared/contracts/oldest-browsers';
import { containerOf, folderOf, SHELL } from '@touchline/shared/contracts/releases/release-map';
import { browserslistToTargets } from 'lightningcss';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import webpack, { type Configuration } from 'webpack';
import { federation } from './federation';
import { integrityPlugin } from './integrity-plugin';
import { manifestPlugin } from './manifest-plugin';
import { SHELL_ENTRY, type Plan } from './plan';
import { isLibrarySheet, needsScope, SHEET_LOADER } from './scope/library-sheets';
import { scopePlugin } from './scope/scope-plugin';
import { needsServerBundle } from './server-bundle';
import { serverBundlePlugin } from './server-bundle-plugin';
import { SINGLETONS } from './singletons';

const { resolve } = createRequire(import.meta.url);

const BROWSERS = Object.entries({ ...OLDEST_BROWSERS, ios_saf: OLDEST_BROWSERS.safari }).map(
  ([name, version]) => `${name} ${version}`,
);

const part = (name: string, test: RegExp) =>
  ({ name, test, chunks: 'initial', enforce: true }) as const;

/** A browser compiles each script in one task, so the shell is several, none of which blocks for long. */
const SHELL_PARTS = {
  react: part('react', /node_modules.(react|react-dom|scheduler)[\\/]/),
  libraries: part('libraries', /node_modules.(react-router|@tanstack|ky)[\\/]/),
};

/** `hot` is development with React Fast Refresh. */
export type BuildMode = 'production' | 'development' | 'hot';

/** The one webpack configuration, for the shell and every remote. */
export function preset(plan: Plan, mode: BuildMode): Configuration {
  const isDevelopment = mode !== 'production';
  const fileName = isDevelopment ? '[name]' : '[name].[contenthash:8]';

  return {
    name: plan.app,
    mode: isDevelopment ? 'development' : 'production',
    context: join(plan.appDirectory, 'src'),
    // A singleton is provided only if something imports it, and the shell itself may not.
    entry: plan.app === SHELL ? { main: [SHELL_ENTRY, ...Object.keys(SINGLETONS)] } : {},
    devtool: isDevelopment && 'cheap-module-source-map',
    output: {
      path: plan.outputDirectory,
      publicPath: folderOf(plan),
      crossOriginLoading: 'anonymous',
      uniqueName: containerOf(plan),
      filename: `${fileName}.js`,
      chunkFilename: `${fileName}.js`,
      assetModuleFilename: '[name][ext]',
      // Otherwise a module that threw loads with no exports the second time.
      strictModuleErrorHandling: true,
      clean: true,
    },
    resolve: {
      extensions: ['.tsx', '.ts', '.js'],
    },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: resolve('swc-loader'), options: swcOptions(mode) },
        {
          test: /\.css$/,
          use: [
            MiniCssExtractPlugin.loader,
            { loader: resolve('css-loader'), options: cssOptions(plan) },
          ],
        },
        needsScope(plan) && {
          test: (path) => isLibrarySheet(path, plan.appDirectory),
          loader: SHEET_LOADER,
          options: { scope: containerOf(plan) },
        },
        { test: /\.(svg|png|jpg|webp|woff2)$/, type: 'asset/resource' },
        plan.app === SHELL && {
          test: /\.woff2$/,
          loader: join(import.meta.dirname, 'trim-font.ts'),
        },
      ],
    },
    optimization: {
      ...(!isDevelopment && plan.app === SHELL && { splitChunks: { cacheGroups: SHELL_PARTS } }),
      minimizer: [
        new TerserPlugin({
          minify: TerserPlugin.swcMinify,
          parallel: false,
          extractComments: false,
        }),
        new TerserPlugin({
          minify: TerserPlugin.lightningCssMinify,
          minimizerOptions: { targets: browserslistToTargets(BROWSERS) },
          test: /\.css$/,
          parallel: false,
        }),
      ],
    },
    plugins: [
      federation(plan, isDevelopment),
      needsScope(plan) && scopePlugin(plan),
      new webpack.DefinePlugin({ PACKAGE_VERSION: JSON.stringify(plan.packageVersion) }),
      new MiniCssExtractPlugin({
        filename: `${fileName}.css`,
        ignoreOrder: true,
      }),
      needsServerBundle(plan) && serverBundlePlugin(plan),
      !isDevelopment && compileWhileDownloading(),
      !isDevelopment && hiddenSourceMaps(plan),
      !isDevelopment && integrityPlugin,
      !isDevelopment && manifestPlugin(plan),
    ],
    performance: false,
    stats: 'errors-warnings',
  };
}

/** Chromium then compiles a script off the main thread, instead of each function as it is first called. */
const compileWhileDownloading = () =>
  new webpack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /\.js$/,
    stage: webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING,
  });

/** Maps that no script points to. */
const hiddenSourceMaps = (plan: Plan) =>
  new webpack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: '[file].map',
    append: false,
    moduleFilenameTemplate: (module: { absoluteResourcePath: string }) =>
      sourceName(plan, module.absoluteResourcePath),
  });

/** A source's path in the checkout. A library's starts at `node_modules`, wherever that is. */
function sourceName({ appDirectory }: Plan, path: string): string {
  const name = isAbsolute(path) ? relative(dirname(appDirectory), path) : path;
  return name.replaceAll(sep, '/').replace(/^.*\/(?=node_modules\/)/, '');
}

const swcOptions = (mode: BuildMode) => ({
  env: { targets: BROWSERS },
  jsc: {
    transform: {
      react: { runtime: 'automatic', development: mode !== 'production', refresh: mode === 'hot' },
    },
  },
});

const cssOptions = (plan: Plan) => ({
  // A sheet that a library's sheet imports is scoped too.
  importLoaders: 1,
  modules: {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    localIdentName: `${containerOf(plan)}_[local]_[hash:base64:4]`,
  },
});
