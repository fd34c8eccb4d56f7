// A demo in a process of its own, which prints its address or the line that stopped it.
import { startDemo } from '../start-demo';

console.log(
  await startDemo(process.env).then(
    ({ url }) => url,
    ({ message }) => message,
  ),
);
