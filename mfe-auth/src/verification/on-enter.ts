import type { KeyboardEvent } from 'react';

/** Makes Enter in a field run its own step, where it would otherwise submit the whole signup. */
export const onEnter = (step: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  step();
};
