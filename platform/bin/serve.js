import { compileServer } from './compile-server.js';

/** Adds `serve`. It is plain JavaScript, so that the serving process loads no TypeScript. */
export default function addServe(program) {
  return program
    .command('serve')
    .description('serve the real site, from compiled code')
    .option('--check', 'compile and check the settings, but do not serve')
    .action(async (options) => {
      process.env.NODE_ENV = 'production';
      const { runProduction } = await import(await compileServer());
      await runProduction(options);
    });
}
