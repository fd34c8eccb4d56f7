import { DAY, formatDate } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { readExtras } from '@touchline/shared/contracts/bookings/extras-form';
import { addDays, fromLondon, inLondon } from '@touchline/shared/contracts/bookings/london-time';
import { firstAmong, type Days } from '@touchline/shared/contracts/requests/request-days';
import type { RequestForm } from '@touchline/shared/contracts/requests/request-form';
import { REQUEST_LIMITS } from '@touchline/shared/contracts/requests/request-rules';
import { and, eq } from 'drizzle-orm';
import { found, Refusal, type Clock, type Context } from '../../../kernel';
import { checkDueDates } from '../../bookings';
import { choose, loadOptions, resolvePlace, type Options } from '../../catalogue';
import { tenants } from '../../identity/tables';
import { findAthlete, isPublicClub } from '../../talent';

const invalid = (message: string) => new Refusal('invalid', message);

function readDays(clock: Clock, form: RequestForm): Days {
  const today = inLondon(clock.now()).date;
  const lastDay = form.lastDay ?? form.firstDay;
  if (lastDay < form.firstDay) throw invalid('The last day cannot be before the first.');
  if (lastDay < today) throw invalid(`${formatDate(lastDay)} has already passed.`);
  if (lastDay > inLondon(clock.after(BOOKING_LIMITS.daysAhead * DAY)).date) {
    throw invalid(`A booking can be at most ${BOOKING_LIMITS.daysAhead} days ahead.`);
  }

  // "This month" is typed from its first day, which has usually gone.
  const firstDay = form.firstDay < today ? today : form.firstDay;
  if (lastDay >= addDays(firstDay, REQUEST_LIMITS.days)) {
    throw invalid(`A request can cover at most ${REQUEST_LIMITS.days} days.`);
  }
  const weekdays = form.lastDay ? [...new Set(form.weekdays)].sort() : [];
  const days = { firstDay, lastDay, weekdays };
  if (!firstAmong(days))
    throw invalid('None of those dates is on a day of the week that you chose.');
  return days;
}

/** It ends early if its last day does. */
function expiryOf({ clock, settings }: Context, lastDay: string, time: string | null): Date {
  const usual = clock.after(settings.REQUEST_DAYS * DAY);
  const lastStart =
    (time ? fromLondon(lastDay, time) : undefined) ?? fromLondon(addDays(lastDay, 1), '00:00');
  if (lastStart && lastStart <= clock.now()) {
    throw invalid('That date and time have already passed.');
  }
  return lastStart && lastStart < usual ? lastStart : usual;
}

async function namedPlayers(context: Context, { players: handles, wanted }: RequestForm) {
  const ids = new Set<number>();
  const obstacles: string[] = [];
  for (const handle of handles) {
    const player = await findAthlete(context, handle);
    if (player?.isPublic) ids.add(player.id);
    else obstacles.push(`@${handle} is not taking enquiries.`);
  }
  if (obstacles.length > 0) throw new Refusal('conflict', ...obstacles);
  if (ids.size === 0) throw invalid('Please choose at least one player.');
  if (wanted > ids.size) {
    throw invalid(`You need ${wanted} players, but have chosen only ${ids.size}.`);
  }
  return [...ids];
}

async function clubIdOf({ db }: Context, { club }: RequestForm) {
  if (!club) throw invalid('Please choose a club.');
  const isIt = and(eq(tenants.guid, club), isPublicClub);
  return found(await db.select({ id: tenants.id }).from(tenants).where(isIt), 'club').id;
}

function filtersOf({ sportFamilies, sports }: Options, { sport, career, category }: RequestForm) {
  const chosen = sport === null ? null : choose('sport', [...sportFamilies, ...sports], sport);
  return { sport: chosen?.slug, sports: chosen?.covers, career, category };
}

/** Only an open request is matched by its place, so the others may be anywhere, such as `Online`. */
async function placeOf({ db }: Context, { audience, place }: RequestForm) {
  try {
    return await resolvePlace(db, place);
  } catch (error) {
    if (audience === 'open' || !(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** Finds what a request names, or refuses it with the reason. */
export async function checkRequest(context: Context, form: RequestForm) {
  const { audience } = form;
  const days = readDays(context.clock, form);
  const extras = readExtras(form);
  checkDueDates(context.clock, extras.deliverables);
  const options = await loadOptions(context.db);
  const topic = found(
    options.topics.filter(({ id }) => id === form.topicId),
    'topic',
  );

  return {
    place: topic.isRemote ? undefined : await placeOf(context, form),
    playerIds: audience === 'players' ? await namedPlayers(context, form) : [],
    columns: {
      ...days,
      ...(audience === 'open' && filtersOf(options, form)),
      clubId: audience === 'club' ? await clubIdOf(context, form) : null,
      topicId: topic.id,
      topic: topic.name,
      extras,
      expiresAt: expiryOf(context, days.lastDay, form.time),
    },
  };
}
