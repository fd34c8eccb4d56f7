import { randomUUID } from 'node:crypto';
import { inDays, someTerms } from '../../bookings/testing/deals';
import { APPEARANCE } from '../../talent/testing/publish';

/** An open request for any of the next 30 days. No two are alike. */
export const aRequest = (site, overrides) => ({
  key: randomUUID(),
  audience: 'open',
  topicId: APPEARANCE,
  place: 'Leeds',
  firstDay: inDays(site, 1),
  lastDay: inDays(site, 30),
  brief: `Please open terrace ${randomUUID().replace(/\d/g, '')}.`,
  ...overrides,
});

export const toPlayers = (...players) => ({
  audience: 'players',
  players: players.map(({ user }) => user.handle),
});

export const toClub = ({ tenant }) => ({ audience: 'club', club: tenant.guid });

/** Sends a request, and gives its guid. */
export const ask = async (site, buyer, overrides) =>
  (await buyer.call('POST /requests/send', aRequest(site, overrides))).guid;

/** Makes an offer, and gives the reply whatever the outcome. */
export const tryOffer = (site, player, guid, terms) =>
  player.send('POST /opportunities/offer', { guid, terms: someTerms(site, terms) });

/** Makes an offer, and gives its enquiry's guid. */
export const offer = async (site, player, guid, terms) =>
  (await player.call('POST /opportunities/offer', { guid, terms: someTerms(site, terms) })).guid;

/** The guids on the first page of a player's opportunities. */
export async function seenBy(player) {
  const { direct, list } = await player.call('GET /opportunities/list');
  return [...direct, ...list].map(({ guid }) => guid);
}

export const VISITOR = {
  firstName: 'Test',
  lastName: 'Visitor',
  termsAccepted: true,
  privacyPolicyAccepted: true,
  isAdult: true,
};
