/** Student's t for a two-sided 95% interval, by degrees of freedom from 1. Beyond these it is near 2.1. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18, 2.16, 2.14];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * The geometric mean of each round's ratio, with its 95% interval. Pairing by round cancels a
 * machine's slow spells. One round gives no interval, and so can miss nothing.
 */
export function ratioOf(samples: number[], baselines: number[]) {
  const logs = samples.map((sample, round) => Math.log(sample / (baselines[round] ?? NaN)));
  const rounds = logs.length;
  const mean = sum(logs) / rounds;
  const variance = sum(logs.map((log) => (log - mean) ** 2)) / (rounds - 1);
  const margin = rounds > 1 ? (T[rounds - 2] ?? 2.1) * Math.sqrt(variance / rounds) : Infinity;
  const interval: [number, number] = [Math.exp(mean - margin), Math.exp(mean + margin)];
  return { ratio: Math.exp(mean), interval };
}
