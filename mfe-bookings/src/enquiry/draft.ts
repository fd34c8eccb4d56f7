import { newIdempotencyKey } from '@touchline/shared/api';
import type { CallInput, CallOutput } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { tabDraft } from '@touchline/shared/session';

export type Topic = CallOutput<'GET /talent/options'>['topics'][number];

export type Draft = CallInput<'POST /enquiries/send'> &
  Partial<CallInput<'POST /enquiries/sendWithCode'>> & {
    /** The query string that it was filled in from. */
    source?: string;
    /** The last fee filled in automatically. The field follows the estimate until it is edited. */
    suggestedFee?: string;
    isCodeSent?: boolean;
    /** It holds what was typed before the link was followed. */
    isCarriedOver?: boolean;
  };

export const storedDraft = tabDraft<Partial<Draft>>('enquiry');

/** The topic and the players that a link names. */
export function namedIn(params: URLSearchParams, topics: Topic[]) {
  const asked = params.get('topic')?.toLowerCase();
  const handles = params.get('players')?.toLowerCase().split(',').filter(Boolean);
  return {
    players: handles && [...new Set(handles)].slice(0, BOOKING_LIMITS.players),
    topicId: topics.find(({ id, slug, name }) =>
      [String(id), slug, name.toLowerCase()].includes(asked ?? ''),
    )?.id,
  };
}

function fromQueryString(params: URLSearchParams, topics: Topic[]): Partial<Draft> {
  const named = namedIn(params, topics);
  const given = {
    ...named,
    wanted: named.players && 1,
    date: params.get('date'),
    time: params.get('time'),
    hours: params.get('hours'),
    place: params.get('place'),
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value));
}

/**
 * This tab's saved draft: as it was, after a reload. A link that has just been followed names the
 * players, and overrides the other fields in its query string unless the draft began from it.
 */
export function openDraft(
  params: URLSearchParams,
  topics: Topic[],
  isReturn: boolean,
): Partial<Draft> {
  const source = params.toString();
  const saved = storedDraft.read();
  const isSameLink = saved?.source === source;
  if (isSameLink && isReturn) return saved;

  const linked = fromQueryString(params, topics);
  const players = linked.players ?? saved?.players ?? [];
  const isSameEnquiry = isSameLink && players.join() === saved.players?.join();
  const draft = {
    hours: '1',
    ...saved,
    ...(!isSameLink && linked),
    ...(!isSameEnquiry && {
      players,
      wanted: linked.wanted ?? saved?.wanted ?? 1,
      key: newIdempotencyKey(),
    }),
    source,
    isCarriedOver: Boolean(saved),
  };
  if (saved) storedDraft.save(draft);
  return draft;
}
