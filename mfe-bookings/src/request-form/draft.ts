import { newIdempotencyKey } from '@touchline/shared/api';
import { formatAmountForInput, type CallInput, type CallOutput } from '@touchline/shared/contracts';
import { tabDraft } from '@touchline/shared/session';
import { namedIn, type Topic } from '../enquiry/draft';
import { typedExtras } from '../terms/typed-terms';

export type Draft = CallInput<'POST /requests/sendWithCode'> & {
  /** The query string that it was filled in from. */
  source?: string;
  isRange?: boolean;
  isCodeSent?: boolean;
};

export const storedDraft = tabDraft<Partial<Draft>>('request');

/** A link says whom to ask, so it replaces all of that in an earlier draft. */
function audienceOf(params: URLSearchParams, players: string[] = []): Partial<Draft> {
  const club = params.get('club');
  const [sport, career, category] = ['sport', 'career', 'category'].map((name) => params.get(name));
  const audience = players.length > 0 ? 'players' : club ? 'club' : 'open';
  return { audience, players, club, sport, career, category, wanted: 1 };
}

function jobOf(params: URLSearchParams, topicId?: number): Partial<Draft> {
  const given = {
    topicId,
    firstDay: params.get('date'),
    place: params.get('place'),
    hours: params.get('hours'),
    budget: params.get('budget')?.replace('£', ''),
  };
  return {
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
    ...(given.firstDay && { isRange: false }),
  };
}

/** This tab's saved draft, under whatever a link that it did not begin from fills in. */
export function openDraft(params: URLSearchParams, topics: Topic[]): Partial<Draft> {
  const source = params.toString();
  const saved = storedDraft.read();
  if (saved?.source === source) return saved;
  const { players, topicId } = namedIn(params, topics);
  return {
    ...{ weekdays: [], isRange: false, ...typedExtras(), ...saved },
    ...audienceOf(params, players),
    ...jobOf(params, topicId),
    source,
    key: newIdempotencyKey(),
  };
}

/** Makes a copy of a request this tab's draft, for the form to open with. */
export function copyToDraft(request: CallOutput<'GET /requests/get'>): void {
  const { audience, wanted, place, brief, firstDay, lastDay, weekdays, time, budgetPence } =
    request;
  storedDraft.save({
    ...{ audience, wanted, place, brief, firstDay, lastDay, weekdays, time },
    ...request.choices,
    ...typedExtras(request),
    hours: request.hours?.toString(),
    budget: budgetPence ? formatAmountForInput(budgetPence) : '',
    isRange: firstDay !== lastDay,
    source: '',
    key: newIdempotencyKey(),
  });
}
