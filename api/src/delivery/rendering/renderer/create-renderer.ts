import { SECOND } from '@touchline/shared/contracts';
import { DrawingError, type Job } from './job';
import { RendererProcess, type Limits } from './renderer-process';

/** A process that dies at once is started again no more often than this. */
const SHORTEST_LIFE_MS = SECOND;

export type Renderer = ReturnType<typeof createRenderer>;

/** Draws pages in a process that starts when it is first needed, and again after it has ended. */
export function createRenderer(limits: Limits, onFault: (reason: string) => void) {
  let current: RendererProcess | undefined;
  let startedAt = -Infinity;
  let isClosed = false;

  return {
    async draw(job: Job) {
      if (!current?.isOpen) {
        if (isClosed || performance.now() - startedAt < SHORTEST_LIFE_MS)
          throw new DrawingError('unavailable', 'The renderer is not running.');
        startedAt = performance.now();
        current = new RendererProcess(limits, onFault);
      }
      return current.draw(job);
    },

    /** Ends the process. The next page starts another. */
    rest() {
      current?.stop();
      startedAt = -Infinity;
    },

    close() {
      isClosed = true;
      current?.stop();
    },
  };
}
