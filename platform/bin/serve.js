import { setFlagsFromString } from 'node:v8';
import { compileServer } from './compile-server.js';

/** Adds `serve`. It is plain JavaScript, so that the serving process loads no TypeScript. */
export default function addServe(program) {
  return program
    .command('serve')
    .description('serve the real site, from compiled code')
    .option('--check', 'compile and check the settings, but do not serve')
    .option('--deploy', 'on a site with no apps, build and release them once it is serving')
    .action(async (options) => {
      process.env.NODE_ENV = 'production';
      // On a machine with memory to spare, V8 lets the heap reach four times what is in use.
      setFlagsFromString('--heap-growing-percent=30');
      const { stop } = await import('esbuild');
      // Otherwise esbuild's own process would live as long as the server.
      const { runProduction } = await import(await compileServer().finally(stop));
      await runProduction(options);
    });
}
