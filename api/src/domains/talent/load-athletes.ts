import { TenantType } from '@touchline/shared/contracts';
import type { AthleteCard } from '@touchline/shared/contracts/talent/athlete';
import { subTitleOf } from '@touchline/shared/contracts/talent/sub-title';
import { DEFAULT_TRAVEL_MILES } from '@touchline/shared/contracts/talent/talent-rules';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { ask, mediaUrl, type Context, type Database } from '../../kernel';
import { loadOptions, type Options } from '../catalogue';
import { squadLinks } from '../clubs/tables';
import { fullName, photoUrl } from '../identity';
import { memberships, tenants, users } from '../identity/tables';
import { athleteRatings, takesCardsCondition } from './events';
import { ratesOf } from './rates-of';
import { athleteProfiles } from './tables';
import { vatPercentOf } from './vat';

const clubs = alias(tenants, 'clubs');

type Row = Awaited<ReturnType<typeof selectPlayers>>[number];

/** A profile that has never been saved. */
const BLANK: Omit<typeof athleteProfiles.$inferSelect, 'tenantId'> = {
  sport: null,
  career: 'current',
  category: null,
  headline: null,
  position: null,
  careerRows: [],
  honours: [],
  photos: [],
  team: null,
  squadNumber: null,
  story: null,
  interests: [],
  socialLinks: {},
  socialFollowing: null,
  town: null,
  nation: null,
  location: null,
  travelMiles: null,
  isPaused: false,
  isHidden: false,
  isVerified: false,
  verifiedName: null,
  isFictional: false,
};

function selectPlayers(db: Database, ids: number[], takesCards: SQL) {
  const { firstName, lastName, handle, avatarFileId } = users;
  return db
    .select({
      id: tenants.id,
      person: { firstName, lastName, handle, avatarFileId },
      vatNumber: tenants.vatNumber,
      profile: athleteProfiles,
      rates: ratesOf(tenants.id),
      takesCards: takesCards.mapWith(Boolean),
      club: { guid: clubs.guid, name: clubs.name, logoId: clubs.logoId },
    })
    .from(tenants)
    .innerJoin(memberships, and(eq(memberships.tenantId, tenants.id), eq(memberships.owner, true)))
    .innerJoin(users, eq(users.id, memberships.userId))
    .leftJoin(athleteProfiles, eq(athleteProfiles.tenantId, tenants.id))
    .leftJoin(squadLinks, and(eq(squadLinks.playerId, tenants.id), eq(squadLinks.status, 'Joined')))
    .leftJoin(clubs, and(eq(clubs.id, squadLinks.clubId), eq(clubs.enabled, true)))
    .where(and(inArray(tenants.id, ids), eq(tenants.tenantAccountType, TenantType.Individual)));
}

function describe(
  { id, person, profile: saved, rates, club, takesCards }: Row,
  options: Options,
  { rating, vatPercent }: Pick<AthleteCard, 'rating' | 'vatPercent'>,
) {
  const profile = saved ?? BLANK;
  const sport = options.sports.find(({ slug }) => slug === profile.sport) ?? null;
  return {
    id,
    ...profile,
    handle: person.handle ?? '',
    name: fullName(person),
    subTitle: subTitleOf(sport?.name, profile.career),
    playerNumber: profile.squadNumber,
    teamName: club?.name ?? profile.team,
    clubLogoUrl: club?.logoId ? mediaUrl(club.logoId) : null,
    sportsTypeLogo: profile.sport,
    avatarFileId: person.avatarFileId,
    backgroundImageUrl: photoUrl(person),
    photos: profile.photos.map((photo) => ({ ...photo, url: mediaUrl(photo.fileId) })),
    sport,
    club,
    rating,
    takesCards,
    vatPercent,
    travelMiles: profile.travelMiles ?? DEFAULT_TRAVEL_MILES,
    interests: options.interests.filter(({ slug }) => profile.interests.includes(slug)),
    /** Topics that the host has turned off are among these, and not among `rates`. */
    topicIds: rates.map(([topicId]) => topicId),
    rates: options.topics.flatMap(({ id: topicId, name: topic, isRemote }) => {
      const rate = rates.find(([each]) => each === topicId);
      if (!rate) return [];
      const [, hourlyPence, minimumPence] = rate;
      return { topicId, topic, isRemote, hourlyPence, minimumPence: minimumPence || null };
    }),
  };
}

/** A player, with more than any reply shows: each call's contract picks its own fields. */
export type Athlete = ReturnType<typeof describe>;

/** The players of these organisations, in the order given, whether or not they are public. */
export async function loadAthletes(
  context: Context,
  ids: number[],
  loaded?: Options,
): Promise<Athlete[]> {
  if (ids.length === 0) return [];
  const { db } = context;
  const takesCards = await ask(context, takesCardsCondition, null);
  const [options, players, ratings] = await Promise.all([
    loaded ?? loadOptions(db),
    selectPlayers(db, ids, takesCards),
    ask(context, athleteRatings, ids),
  ]);
  const rows = new Map(players.map((row) => [row.id, row]));

  return ids.flatMap((id) => {
    const row = rows.get(id);
    if (!row) return [];
    const vatPercent = vatPercentOf(context.settings, row) || undefined;
    return describe(row, options, { rating: ratings.get(id) ?? null, vatPercent });
  });
}
