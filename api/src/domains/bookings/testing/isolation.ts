import { DAY } from '@touchline/shared/contracts';
import { own, theirs } from '../../../testing/isolation';
import { aProfile, APPEARANCE } from '../../talent/testing/publish';
import { aBrief, book, inDays } from './deals';

async function briefFor({ site, player }) {
  await player.call('POST /talent/saveProfile', aProfile());
  return aBrief(site, [player], { date: inDays(site, 100) });
}

const LEADS_TO = { Completed: 'complete', Disputed: 'dispute' };

/** An input about a booking between the victims, in a state in which they could make the call. */
const about =
  (status, input = {}) =>
  async (victims) => {
    const { site, company, player } = victims;
    await briefFor(victims);
    const guid = await book(site, company, player, {
      date: inDays(site, 2),
      deliverables: [{ what: 'Post' }],
    });
    if (status !== 'Booked') {
      site.clock.advance(3 * DAY);
      await company.call('POST /enquiries/act', { guid, action: LEADS_TO[status], text: 'Late' });
    }
    return { guid, ...input };
  };

export { about as aboutBooking };

const visitor = {
  firstName: 'Test',
  lastName: 'Visitor',
  termsAccepted: true,
  privacyPolicyAccepted: true,
  isAdult: true,
  topicId: APPEARANCE,
};
const asPlayer = { as: 'player' };

async function mailedCode({ site }, input) {
  const by = site.visitor();
  await by.call('POST /enquiries/requestCode', input);
  const [{ code }] = await site.mailTo(input.email);
  return { by, input: { ...input, code } };
}

async function feedKey({ player }) {
  const { url } = await player.call('GET /calendar/feedLink');
  return { input: { key: new URL(url).searchParams.get('key') } };
}

export default {
  'POST /enquiries/send': own('signed-in', briefFor),
  'POST /enquiries/requestCode': own('public', async (victims, { user }) => ({
    ...(await briefFor(victims)),
    ...visitor,
    email: user.email,
  })),
  'POST /enquiries/sendWithCode': theirs(
    'public',
    async (victims) => ({
      ...(await briefFor(victims)),
      ...visitor,
      email: victims.company.user.email,
      code: '000000',
    }),
    { rightful: mailedCode },
  ),
  'GET /enquiries/cancellationPolicy': own('public'),
  'GET /enquiries/list': own('signed-in'),
  'GET /enquiries/countUnread': own('signed-in'),
  'GET /enquiries/get': theirs('signed-in', about('Booked'), { rightful: 'company' }),
  'POST /enquiries/act': theirs('signed-in', about('Booked', { action: 'cancel', text: 'Rain' }), {
    rightful: 'company',
  }),
  'POST /enquiries/sendMessage': theirs('signed-in', about('Booked', { text: 'Hello' }), {
    rightful: 'company',
  }),
  'POST /enquiries/markDelivered': theirs('signed-in', about('Booked', { what: 'Post' }), {
    ...asPlayer,
    rightful: 'player',
  }),
  'POST /enquiries/saveDayDetails': theirs('signed-in', about('Booked', { venue: '1 High St' }), {
    rightful: 'company',
  }),
  'POST /enquiries/markRead': theirs('signed-in', about('Booked', { eventId: 1_000_000 }), {
    rightful: 'company',
  }),
  'GET /disputes/list': theirs('host'),
  'GET /disputes/get': theirs('host', about('Disputed')),
  'POST /disputes/settle': theirs(
    'host',
    about('Disputed', { action: 'settleCancelled', text: 'No show' }),
  ),
  'POST /reviews/create': theirs('signed-in', about('Completed', { rating: 1 }), {
    rightful: 'company',
  }),
  'GET /reviews/list': own('public', async (victims) => {
    await victims.company.call(
      'POST /reviews/create',
      await about('Completed', { rating: 5 })(victims),
    );
    return { id: victims.player.tenant.id };
  }),
  'GET /availability/get': own('administrator', {}, asPlayer),
  'POST /availability/save': own('administrator', { noticeDays: 3 }, asPlayer),
  'POST /availability/block': own(
    'administrator',
    ({ site }) => ({ firstDay: inDays(site, 200) }),
    asPlayer,
  ),
  'DELETE /availability/unblock': theirs(
    'administrator',
    async ({ site, player }) => {
      await player.call('POST /availability/block', { firstDay: inDays(site, 200) });
      return { id: (await player.call('GET /availability/get')).blocked[0].id };
    },
    { ...asPlayer, rightful: 'player' },
  ),
  'GET /calendar/booking': theirs('signed-in', about('Booked'), { rightful: 'company' }),
  'GET /calendar/feedLink': own('signed-in'),
  'POST /calendar/resetFeedLink': own('administrator'),
  'GET /calendar/feed': theirs(
    'public',
    async ({ player }) => {
      await player.call('GET /calendar/feedLink');
      return { key: player.tenant.guid };
    },
    { rightful: feedKey },
  ),
  'GET /earnings/statement': own('signed-in'),
  'GET /earnings/csv': own('signed-in'),
  'GET /earnings/sharesOwed': own('signed-in'),
  'GET /earnings/paymentDetails': own('signed-in'),
  'POST /earnings/savePaymentDetails': own('administrator', { paymentDetails: 'By cheque' }),
  'POST /earnings/sayPaid': theirs('signed-in', about('Completed'), { rightful: 'company' }),
  'POST /earnings/sayClubPaid': theirs(
    'administrator',
    async (victims) => ({ guids: [(await about('Completed')(victims)).guid] }),
    { rightful: 'player' },
  ),
  'POST /earnings/markNotReceived': theirs('administrator', about('Completed'), {
    rightful: 'player',
  }),
  'POST /earnings/markReceived': theirs('administrator', about('Completed'), {
    rightful: 'player',
  }),
};
