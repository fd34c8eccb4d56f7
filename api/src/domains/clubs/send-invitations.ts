import { DAY, formatDate, HOUR } from '@touchline/shared/contracts';
import { NO_NAME, offeredOption } from '@touchline/shared/contracts/clubs/partnership';
import { sql } from 'drizzle-orm';
import { batches, hashSecret, newSecret, Refusal, type Context } from '../../kernel';
import { updateClub, type Club } from './club-account';
import { isWaiting } from './invitation-states';
import { squadInvitationMail } from './mails';
import { termsOf } from './offer';
import { squadLinks, type SquadLink } from './tables';

type Details = Pick<SquadLink, 'firstName' | 'lastName' | 'groups' | 'isPaidFor'>;

export interface Invitee extends Details {
  email: string;
  /** They have been mailed before, so they use none of an unverified club's allowance. */
  wasMailed: boolean;
}

const REPLACED = {
  status: sql`excluded.status`,
  firstName: sql`excluded.first_name`,
  lastName: sql`excluded.last_name`,
  groups: sql`excluded.groups`,
  isPaidFor: sql`excluded.is_paid_for`,
  keyHash: sql`excluded.key_hash`,
  expiresAt: sql`excluded.expires_at`,
};

/** Mails a locked club's new squad links, which end any earlier ones. Past its allowance, they wait. */
export async function sendInvitations(context: Context, club: Club, invitees: Invitee[]) {
  const { db, clock, mail, settings } = context;
  if (!club.sendingEmailsEnabled) {
    const reason = 'Sending emails is turned off for your club.';
    throw new Refusal('forbidden', `${reason} Please contact support.`);
  }
  const allowance = club.verifiedName ? Infinity : settings.UNVERIFIED_CLUB_INVITATIONS;
  const room = Math.max(0, allowance - club.invitationsSent);
  const firstTime = invitees.filter(({ wasMailed }) => !wasMailed).slice(0, room);
  const mailed = [...invitees.filter(({ wasMailed }) => wasMailed), ...firstTime];
  const keys = new Map(mailed.map(({ email }) => [email, newSecret()]));
  await updateClub(db, club.id, { invitationsSent: club.invitationsSent + firstTime.length });

  const expiresAt = clock.after(settings.INVITATION_DAYS * DAY);
  const invited = { clubId: club.id, status: 'Invited', createdAt: clock.now() } as const;
  const rows = invitees.map(({ firstName, lastName, email, groups, isPaidFor }) => {
    const key = keys.get(email);
    const link = key ? { keyHash: hashSecret(key), expiresAt } : {};
    return { ...invited, ...link, firstName, lastName, email, groups, isPaidFor };
  });
  const target = [squadLinks.clubId, squadLinks.email];
  for (const batch of batches(rows)) {
    await db.insert(squadLinks).values(batch).onConflictDoUpdate({ target, set: REPLACED });
  }

  const date = formatDate(expiresAt);
  await mail.sendMany(
    squadInvitationMail,
    mailed.map(({ email, firstName, isPaidFor }) => ({
      to: email,
      variables: {
        ...termsOf(offeredOption(club.partnershipOption, isPaidFor), settings),
        club: club.name,
        firstName: firstName && firstName !== NO_NAME ? firstName : 'there',
        key: keys.get(email) ?? '',
        date,
      },
    })),
  );
  return { sent: mailed.length, waiting: invitees.length - mailed.length };
}

/** Sends these invitations again, or for the first time if they were waiting. */
export function sendAgain(context: Context, club: Club, links: SquadLink[]) {
  const invitees = links.flatMap(({ email, ...link }) =>
    email && !link.playerId ? [{ ...link, email, wasMailed: !isWaiting(link) }] : [],
  );
  return sendInvitations(context, club, invitees);
}

/** Reminds those who have not answered, and gives them. Nobody is reminded twice in an hour. */
export async function remindInvitees(context: Context, club: Club, links: SquadLink[]) {
  const ofAnHourAgo = context.clock.after(context.settings.INVITATION_DAYS * DAY - HOUR);
  const due = links.filter(
    ({ status, expiresAt }) => status === 'Invited' && expiresAt && expiresAt <= ofAnHourAgo,
  );
  await sendAgain(context, club, due);
  return due;
}
