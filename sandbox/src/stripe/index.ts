import type { StandIn, StandInOptions } from '../stand-in';

export const startStripe: (options: StandInOptions) => Promise<StandIn> = () =>
  Promise.resolve({ env: {}, close: () => Promise.resolve() });
