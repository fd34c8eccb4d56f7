import { createClock, type MovableClock } from '@touchline/api';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A clock that remembers how far it was moved, so that a restart does not turn time back. */
export function savedClock(dataDir: string): MovableClock {
  const file = join(dataDir, 'clock-offset');
  const clock = createClock(existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0);
  return {
    ...clock,
    advance(ms) {
      clock.advance(ms);
      writeFileSync(file, String(clock.offsetMs()));
    },
  };
}
