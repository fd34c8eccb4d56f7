import type { CallInput, CallOutput } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { SHORTLIST_KEY } from '@touchline/shared/contracts/bookings/enquiry-path';

const STORAGE_KEY = 'enquiryDraft';

export type Topic = CallOutput<'GET /talent/options'>['topics'][number];

export type Draft = CallInput<'POST /enquiries/send'> &
  Partial<CallInput<'POST /enquiries/sendWithCode'>> & {
    /** The query string that it was filled in from. */
    source?: string;
    /** The fee as it was last filled in. While the field still says so, it follows the estimate. */
    suggestedFee?: string;
    isCodeSent?: boolean;
  };

function savedDraft(): Partial<Draft> | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '') as Partial<Draft>;
  } catch {
    return undefined;
  }
}

function fromAddress(params: URLSearchParams, topics: Topic[]): Partial<Draft> {
  const asked = params.get('topic')?.toLowerCase();
  const handles = params.get('players')?.toLowerCase().split(',').filter(Boolean);
  const given = {
    players: handles && [...new Set(handles)].slice(0, BOOKING_LIMITS.players),
    wanted: handles && 1,
    topicId: topics.find(({ id, slug, name }) =>
      [String(id), slug, name.toLowerCase()].includes(asked ?? ''),
    )?.id,
    date: params.get('date'),
    time: params.get('time'),
    hours: params.get('hours'),
    place: params.get('place'),
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value));
}

/** What was typed in this tab. A link that is new to it overrules only the fields that it names. */
export function openDraft(params: URLSearchParams, topics: Topic[]): Partial<Draft> {
  const source = params.toString();
  const saved = savedDraft();
  if (saved?.source === source) return saved;

  const blank = { players: [], wanted: 1, hours: '1' };
  return { ...blank, ...saved, ...fromAddress(params, topics), source, key: crypto.randomUUID() };
}

export const saveDraft = ({ code, ...draft }: Partial<Draft>) =>
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));

export function discardDraft(): void {
  for (const key of [STORAGE_KEY, SHORTLIST_KEY]) sessionStorage.removeItem(key);
}
