import type { Target } from './benchmark';

export const formatFigure = (value: number) =>
  value.toLocaleString('en-GB', { maximumFractionDigits: value < 10 ? 2 : 1 });

/** A figure that misses while its interval reaches the target is "unsure", which does not fail. */
export function judge(value: number, target?: Target) {
  if (!target) return { isMissed: false, verdict: '' };
  const meets = (figure: number) =>
    'atMost' in target ? figure <= target.atMost : figure >= target.atLeast;
  const limit = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  const { interval } = target;

  const isMissed = !(interval ?? [value]).some(meets);
  const word = meets(value) ? 'ok' : 'unsure';
  const range = interval ? `(${interval.map(formatFigure).join(' to ')}) ` : '';
  return { isMissed, verdict: `${range}${isMissed ? 'MISSED' : word}: ${limit}` };
}
