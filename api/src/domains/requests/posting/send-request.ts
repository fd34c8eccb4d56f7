import { formatDate } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { requestForm, type RequestForm } from '@touchline/shared/contracts/requests/request-form';
import { and, eq } from 'drizzle-orm';
import {
  batches,
  fingerprintOf,
  only,
  Refusal,
  type Caller,
  type Context,
  type Database,
} from '../../../kernel';
import { openBrief } from '../../bookings';
import type { Place } from '../../catalogue';
import { lockTenants, usableTenants } from '../../identity';
import { describeRequests, withoutContacts } from '../describe-requests';
import { isOpen } from '../find-requests';
import { clubMail, mailVariables, namedMail, sentMail } from '../mails';
import { markPlayers } from '../players/mark-players';
import { requests, requestSpots, type StoredRequest } from '../tables';
import { tellAtOnce } from '../tell-at-once';
import { checkRequest } from './check-request';

const ALREADY_SENT =
  'Your request did go through before you changed it, so these changes were not sent. Find it under Requests, or send again to make this a second request.';

type Sender = Pick<Caller, 'user' | 'tenant'>;

/** Gives a place's name in `request_spots`, where it is put the first time that it is asked for. */
async function noteArea(db: Database, { label, note, spots }: Place): Promise<string> {
  const area = note ? `${label} (${note})` : label;
  if ((await db.$count(requestSpots, eq(requestSpots.area, area))) > 0) return area;
  for (const batch of batches(spots.map((location, ordinal) => ({ area, ordinal, location })))) {
    await db.insert(requestSpots).values(batch).onConflictDoNothing();
  }
  return area;
}

async function refuseExcess(
  { db, clock, settings }: Context,
  buyerId: number,
  fingerprint: string,
) {
  const open = await db
    .select({ fingerprint: requests.fingerprint })
    .from(requests)
    .where(and(eq(requests.buyerId, buyerId), isOpen(clock.now())));
  if (open.some((each) => each.fingerprint === fingerprint)) {
    throw new Refusal('conflict', 'You already have this request open. Find it under Requests.');
  }
  if (open.length >= settings.MAX_OPEN_REQUESTS) {
    throw new Refusal(
      'conflict',
      `You can have at most ${settings.MAX_OPEN_REQUESTS} requests open. Close one first.`,
    );
  }
}

/** Tells those who are asked by name. Everyone else hears through their digest. */
async function announce(context: Context, sender: Sender, request: StoredRequest, ids: number[]) {
  const described = only(await describeRequests(context, [withoutContacts(request)]));
  const { guid, clubId, buyerName } = described;
  const variables = mailVariables(described);
  const until = formatDate(request.expiresAt.getTime() - 1);

  await context.mail.send(sender.user.email, sentMail, { ...variables, until });
  await tellAtOnce(context, clubId ? [clubId] : [], clubMail, variables, {
    title: `${buyerName} has asked for your squad`,
    path: paths.squadRequest(guid),
  });
  await tellAtOnce(context, ids, namedMail, variables, {
    title: `${buyerName} would like your price`,
    path: paths.opportunity(guid),
  });
}

/** Opens a request, and gives its guid. A repeated key opens no more. */
export function sendRequest(context: Context, sender: Sender, form: RequestForm): Promise<string> {
  const buyerId = sender.tenant.id;
  const { key, audience, wanted, brief, time, hours } = form;
  // A visitor's form also holds their details and a code, which are no part of the request.
  const fingerprint = fingerprintOf(
    context,
    requestForm.keyof().options.flatMap((field) => (field === 'key' ? [] : [form[field]])),
  );

  return context.db.transaction(async (db) => {
    await lockTenants(db, [buyerId]);
    const isRepeat = and(eq(requests.buyerId, buyerId), eq(requests.key, key));
    const [sent] = await db.select().from(requests).where(isRepeat);
    if (sent && sent.fingerprint !== fingerprint) throw new Refusal('key-spent', ALREADY_SENT);
    if (sent) return sent.guid;

    const { place, playerIds, columns } = await checkRequest(context, form);
    await refuseExcess(context, buyerId, fingerprint);
    if ((await usableTenants(db, sender.user.id)).some(({ id }) => playerIds.includes(id))) {
      throw new Refusal('invalid', 'You cannot ask yourself for a quote.');
    }

    const request = only(
      await db
        .insert(requests)
        .values({
          ...{ ...columns, buyerId, key, fingerprint, audience, brief, time, hours },
          briefId: await openBrief(context, sender, { key: `request ${key}`, wanted }),
          status: 'Open',
          place: form.place,
          area: place && (await noteArea(db, place)),
          budgetPence: form.budget,
          isAnnounced: audience === 'players',
          createdAt: context.clock.now(),
        })
        .returning(),
    );
    await markPlayers(db, request.id, playerIds, { isNamed: true });
    await announce(context, sender, request, playerIds);
    return request.guid;
  });
}
