import { TenantType } from '../enumerations';

/** The most that one post or comment may hold. */
export const POST_LIMITS = {
  text: 2000,
  link: 2000,
  media: 4,
  description: 300,
  comment: 500,
} as const;

/** The ways to react to a post. A person has at most one reaction to each. */
export const REACTIONS = ['like', 'fire', 'trophy'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Players, clubs and hosts post. Anyone signed in may react and comment. */
export function mayPost(accountType: TenantType, isHost: boolean): boolean {
  return isHost || accountType === TenantType.Individual || accountType === TenantType.Club;
}
