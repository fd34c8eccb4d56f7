import { and, eq, inArray } from 'drizzle-orm';
import type { Context, Input } from '../../kernel';
import type { Club } from './club-account';
import { groupSpeller } from './groups';
import { hasExpired } from './invitation-states';
import { sendInvitations, type Invitee } from './send-invitations';
import { readSquadSheet } from './sheet/read-squad-sheet';
import { squadLinks, type SquadLink } from './tables';

/** The club's links to these people, by address. */
async function knownLinks({ db }: Context, clubId: number, people: { email: string }[]) {
  const emails = people.map(({ email }) => email);
  const isTheirs = and(eq(squadLinks.clubId, clubId), inArray(squadLinks.email, emails));
  const links = await db.select().from(squadLinks).where(isTheirs);
  return new Map(links.map((link) => [link.email, link]));
}

/** Why someone needs no new invitation, if they do not. */
function reasonToSkip(link: SquadLink | undefined, now: Date): string | undefined {
  if (!link || link.status === 'Declined' || hasExpired(link, now)) return undefined;
  if (link.status === 'Named') return 'Already waiting for you to confirm them';
  return link.status === 'Joined' ? 'Already in your squad' : 'Already invited';
}

/** A sheet's rows, with those whom the club has already asked marked as such. */
export async function previewSheet(context: Context, clubId: number, text: string) {
  const rows = readSquadSheet(text);
  const known = await knownLinks(context, clubId, rows);
  for (const { email, problems } of rows) {
    const reason = reasonToSkip(known.get(email), context.clock.now());
    if (reason) problems.push(reason);
  }
  return rows;
}

/** Invites those whom a locked club has not already asked. */
export async function invitePlayers(
  context: Context,
  club: Club,
  { players, group, isPaidFor }: Input<'POST /clubs/invitePlayers'>,
) {
  const known = await knownLinks(context, club.id, players);
  const spell = await groupSpeller(context.db, club.id);
  const invitees = new Map<string, Invitee>();

  for (const player of players) {
    const link = known.get(player.email);
    if (invitees.has(player.email) || reasonToSkip(link, context.clock.now())) continue;
    const groups = [link?.groups ?? [], player.groups ?? [], group ?? []].flat().map(spell);
    invitees.set(player.email, {
      ...player,
      groups: [...new Set(groups)],
      isPaidFor: isPaidFor ?? link?.isPaidFor ?? true,
      wasMailed: link !== undefined,
    });
  }
  return sendInvitations(context, club, [...invitees.values()]);
}
