import * as z from 'zod';
import { rating } from '../bookings/rating';
import { CAREERS, CATEGORIES } from './talent-rules';

/** A sport, an interest or a topic, by the name that filters use and the name that people read. */
export const choice = z.object({ slug: z.string(), name: z.string() });

/** What a card shows of an athlete. */
export const athleteCard = z.object({
  /** The player's own organisation, which is what people follow. */
  id: z.int(),
  handle: z.string(),
  name: z.string(),
  subTitle: z.string(),
  /** Their claim to fame, in one line. */
  headline: z.string().nullish(),
  playerNumber: z.int().nullable(),
  teamName: z.string().nullable(),
  clubLogoUrl: z.string().nullable(),
  /** The sport's slug, which names its line art. */
  sportsTypeLogo: z.string().nullable(),
  backgroundImageUrl: z.string().nullable(),
  town: z.string().nullable(),
  isVerified: z.boolean(),
  isFictional: z.boolean(),
  rating: rating.nullable(),
  /** A booking agreed now would be paid by card. */
  takesCards: z.boolean().optional(),
  /** What they add to every price. Left out unless they are VAT-registered. */
  vatPercent: z.int().optional(),
});
export type AthleteCard = z.output<typeof athleteCard>;

/** One athlete found by a search. */
export const searchRow = athleteCard.extend({
  /** Their headline, or else their first honour. */
  claimToFame: z.string().nullish(),
  /** From the place searched for, as the crow flies. */
  miles: z.number().nullable(),
  /** For the topic searched for, or else the athlete's cheapest. */
  estimatePence: z.int(),
  estimateTopic: z.string(),
  isMinimumFee: z.boolean(),
  socialFollowing: z.int().nullable(),
  /** Why the athlete matched. */
  reasons: z.array(z.string()),
  /** Those reasons that neither the filters nor the rest of the card show. */
  mentions: z.array(z.string()).optional(),
});
export type SearchRow = z.output<typeof searchRow>;

/** For a search that finds nobody: the least change of filters that finds someone. */
export const nearestSearch = z.object({
  /** Null drops a filter. */
  changes: z.record(z.string(), z.string().nullable()),
  descriptions: z.array(z.string()),
  totalCount: z.int(),
});
export type NearestSearch = z.output<typeof nearestSearch>;

/** Which place a search took its text to mean. */
export const placeDetails = z.object({
  /** A county or a nation, rather than a spot. */
  isArea: z.boolean(),
  /** A postcode's town, or the county of a town that has namesakes. */
  note: z.string().nullable(),
  /** Less likely places of the same name. */
  others: z.array(z.string()),
});
export type PlaceDetails = z.output<typeof placeDetails>;

/** What a visitor may do to a public page, and has done. */
export const audience = z.object({
  followers: z.int(),
  isFollowed: z.boolean(),
  isOwn: z.boolean(),
});

/** A spell at one club. Either year may be missing. */
const careerRow = z.object({ club: z.string(), from: z.int().nullable(), to: z.int().nullable() });
export type CareerRow = z.output<typeof careerRow>;

/** Everything that a player has said of themselves. */
export const profileDetails = z.object({
  sport: choice.nullable(),
  career: z.enum(CAREERS),
  category: z.enum(CATEGORIES).nullish(),
  position: z.string().nullish(),
  careerRows: z.array(careerRow).optional(),
  honours: z.array(z.string()).optional(),
  photos: z
    .array(z.object({ fileId: z.guid(), url: z.string(), description: z.string() }))
    .optional(),
  team: z.string().nullable(),
  story: z.string().nullable(),
  interests: z.array(choice),
  socialLinks: z.record(z.string(), z.string()),
  socialFollowing: z.int().nullable(),
  travelMiles: z.int(),
  rates: z.array(
    z.object({
      topicId: z.int(),
      topic: z.string(),
      isRemote: z.boolean(),
      hourlyPence: z.int(),
      minimumPence: z.int().nullable(),
    }),
  ),
  club: z.object({ guid: z.string(), name: z.string() }).nullable(),
});
export type AthleteProfile = AthleteCard & z.output<typeof profileDetails>;

/** What a profile still needs before it is public. */
export const checklist = z.object({
  isPublic: z.boolean(),
  isPaused: z.boolean(),
  isHidden: z.boolean(),
  steps: z.array(
    z.object({ key: z.string(), label: z.string(), done: z.boolean(), href: z.string() }),
  ),
});
export type Checklist = z.output<typeof checklist>;

/** What a card shows of a club. */
export const clubCard = z.object({
  id: z.int(),
  guid: z.string(),
  name: z.string(),
  logoUrl: z.string().nullable(),
  sport: choice.nullable(),
  town: z.string().nullable(),
  /** Those of its squad who have a public profile. */
  players: z.int(),
  isFictional: z.boolean(),
});
export type ClubCard = z.output<typeof clubCard>;
