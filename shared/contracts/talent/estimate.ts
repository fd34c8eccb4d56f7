/** What a player charges for one topic. */
export interface Rate {
  hourlyPence: number;
  minimumPence: number | null;
}

/** What a job would cost: the rate for its hours, or the minimum fee if that is more. */
export function estimatePence({ hourlyPence, minimumPence }: Rate, hours: number): number {
  // In whole hundredths of an hour, so that half a penny rounds as it does in the database.
  const forTime = Math.round((hourlyPence * Math.round(hours * 100)) / 100);
  return Math.max(forTime, minimumPence ?? 0);
}
