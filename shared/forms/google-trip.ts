const STORAGE_KEY = 'googleSignIn';

/** What a tab keeps while it is away at Google. */
export interface GoogleTrip<Draft = unknown> {
  /** The page that began it, and will finish it. */
  from: string;
  draft: Draft;
  /** The query string that Google sent the tab back with. */
  answer?: string;
}

export function saveTrip(trip: GoogleTrip): void {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(trip));
}

export function readTrip(): GoogleTrip | null {
  return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as GoogleTrip | null;
}

export function forgetTrip(): void {
  sessionStorage.removeItem(STORAGE_KEY);
}

export function noteGoogleAnswer(answer: string): string | undefined {
  const trip = readTrip();
  if (trip) saveTrip({ ...trip, answer });
  return trip?.from;
}
