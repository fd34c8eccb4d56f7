import { appOfFlag } from '../releases/flags';
import type { Flag } from './flag';

/** `Aire Otters and 10% of everyone`. */
export function describeFlagAudience({ percent, organisations }: Flag): string {
  if (percent === 100) return 'everyone';
  const parts = [
    ...organisations.map(({ name }) => name),
    ...(percent > 0 ? [`${percent}% of everyone`] : []),
  ];
  return new Intl.ListFormat('en-GB').format(parts) || 'nobody';
}

/** What deleting a flag leads to. */
export const describeWithoutFlag = (name: string) =>
  `Without its flag, ${name} is ${appOfFlag(name) === name ? 'on' : 'off'} for everyone.`;
