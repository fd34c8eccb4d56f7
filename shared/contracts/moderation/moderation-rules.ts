import * as paths from '../paths';

/** What a visitor can report to the hosts. */
export const REPORTABLE = ['profile', 'post', 'comment', 'review'] as const;
export type Reportable = (typeof REPORTABLE)[number];

/** The longest explanation that a report may carry. */
export const MAX_REPORT_LENGTH = 1000;

/** Why someone may report something. */
export const REPORT_REASONS = {
  impersonation: 'It is not who it claims to be',
  misleading: 'It is false or misleading',
  offensive: 'It is offensive or abusive',
  spam: 'It is spam or a scam',
  other: 'Something else',
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

/** The number of reported things, or of profiles, on a page. */
export const MODERATION_PAGE_SIZE = 20;

/** All that can wait for a host: what one is called, and where it is dealt with. */
export const QUEUES = {
  profile: { noun: 'reported profile', path: `${paths.adminModeration}?kind=profile` },
  post: { noun: 'reported post', path: `${paths.adminModeration}?kind=post` },
  comment: { noun: 'reported comment', path: `${paths.adminModeration}?kind=comment` },
  review: { noun: 'reported review', path: `${paths.adminModeration}?kind=review` },
  dispute: { noun: 'disputed booking', path: paths.adminDisputes },
} as const;
export type Queue = keyof typeof QUEUES;

/** The same for the clubs that wait to be verified. */
export const CLUB_QUEUE = {
  noun: 'unverified club',
  path: `${paths.adminModeration}/clubs`,
} as const;

/** The same for the requests that have been reported. */
export const REQUEST_QUEUE = {
  noun: 'reported request',
  path: `${paths.adminRequests}?view=reported`,
} as const;

/** What a host is told before hiding a profile. */
export const HIDING_WARNING =
  'The profile and its posts leave public view, and the player is told by email. You can undo this under Profiles.';

/** The moderation states by which a host can filter players' profiles. */
export const PROFILE_STANDINGS = ['unverified', 'verified', 'hidden'] as const;
