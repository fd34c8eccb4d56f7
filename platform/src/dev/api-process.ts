// The demo site, in a process that `keepApiRunning` can replace.
import { runDemo } from '../site/run-demo';

const sandbox = await import('@touchline/sandbox');
// Apps are built and released only the first time, so that a restart takes seconds.
const demo = await (process.argv.includes('--first')
  ? runDemo(() => Promise.resolve(sandbox))
  : sandbox.startDemo(process.env));

process.once('disconnect', () => void demo.stop().then(() => process.exit(0)));
process.send?.(demo.logins);
