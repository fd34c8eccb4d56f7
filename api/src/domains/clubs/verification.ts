import { and, eq, sql } from 'drizzle-orm';
import { audit, Refusal, type Caller, type Context, type Input } from '../../kernel';
import { mailOwner, type Tenant } from '../identity';
import { tenants } from '../identity/tables';
import { lockClub, updateClub } from './club-account';
import { isWaitingInvitation } from './invitation-states';
import { isVerifiedClub } from './link-of';
import { verifiedMail } from './mails';
import { sendAgain } from './send-invitations';
import { clubAccounts, squadLinks } from './tables';

/** Bounds one sweep. The next takes up the rest. */
const BATCH = { clubs: 10, invitations: 1000 };

/** Verifies a club under the name that the host was shown, or undoes that. */
export function verifyClub(
  context: Context,
  caller: Caller,
  { id, name, verified }: Input<'POST /moderation/verifyClub'>,
): Promise<void> {
  return context.db.transaction(async (db) => {
    const club = await lockClub(db, id);
    if (verified === (club.verifiedName !== null)) {
      throw new Refusal('conflict', 'Someone else has already made that change to this club.');
    }
    if (verified && name !== club.name) {
      throw new Refusal('conflict', `This club is now called ${club.name}. Please look again.`);
    }
    await updateClub(db, id, {
      verifiedName: verified ? name : null,
      unverifiedAt: verified ? null : context.clock.now(),
    });
    await audit(context, verified ? 'club.verified' : 'club.unverified', caller, { tenantId: id });
    if (verified) await mailOwner(context, id, verifiedMail, { club: name });
  });
}

/** A host vouches for a name, so a club that takes another waits again. Letter case is no change. */
export async function unverifyRenamedClub(context: Context, { id, name }: Tenant): Promise<void> {
  const isRenamed = sql`lower(${clubAccounts.verifiedName}) <> lower(${name})`;
  const renamed = await context.db
    .update(clubAccounts)
    .set({ verifiedName: null, unverifiedAt: context.clock.now() })
    .where(and(eq(clubAccounts.tenantId, id), isRenamed))
    .returning();
  const about = { tenantId: id, details: { reason: 'the name changed' } };
  if (renamed.length > 0) await audit(context, 'club.unverified', {}, about);
}

/** Sends the invitations that waited for their club to be verified. */
export async function sendWaitingInvitations(context: Context): Promise<void> {
  const { db } = context;
  const due = await db
    .selectDistinct({ clubId: squadLinks.clubId })
    .from(squadLinks)
    .innerJoin(clubAccounts, eq(clubAccounts.tenantId, squadLinks.clubId))
    .innerJoin(tenants, eq(tenants.id, squadLinks.clubId))
    .where(and(isWaitingInvitation, isVerifiedClub, tenants.enabled, tenants.sendingEmailsEnabled))
    .limit(BATCH.clubs);

  for (const { clubId } of due) {
    await db.transaction(async () => {
      const club = await lockClub(db, clubId);
      const isStillWaiting = and(eq(squadLinks.clubId, clubId), isWaitingInvitation);
      const links = await db
        .select()
        .from(squadLinks)
        .where(isStillWaiting)
        .limit(BATCH.invitations);
      await sendAgain(context, club, links);
    });
  }
}
