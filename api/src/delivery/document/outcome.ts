/** On the document of a route that opted in, this says whether the server drew it, or why not. */
export const RENDERING_HEADER = 'x-rendering';

export const OUTCOMES = [
  ...(['drawn', 'cached'] as const),
  // As intended.
  ...(['session', 'off', 'no-bundle', 'declined'] as const),
  // Through some fault, or under load.
  ...(['slow', 'busy', 'failed', 'unavailable'] as const),
];

export type Outcome = (typeof OUTCOMES)[number];
