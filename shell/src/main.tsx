import { ROOT_ID } from '@touchline/shared/contracts/rendering/page-data';
import { nextPaint, nextTask } from './start-up/yield';

const hasDrawing = document.getElementById(ROOT_ID)?.hidden === false;

// The libraries run in this task and the shell in a later one, so that neither blocks for long.
(hasDrawing ? nextPaint() : nextTask())
  .then(() => import(/* webpackMode: "eager" */ './start-up/start-shell'))
  // Thrown on `window`, where the boot script listens for a shell that fails to mount.
  .catch(reportError);
