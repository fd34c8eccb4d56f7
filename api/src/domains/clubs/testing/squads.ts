/** Invites a player to a club, and gives the invitation as they see it. */
export async function invite(club, player) {
  const { firstName, lastName, email } = player.user;
  await club.call('POST /clubs/invitePlayers', { players: [{ firstName, lastName, email }] });
  return (await player.call('GET /clubs/getMyClub')).invitations.at(-1);
}

/** Puts a player in a club's squad, on its present option. */
export async function join(club, player) {
  const invitation = await invite(club, player);
  const { id } = invitation;
  await player.call('POST /clubs/acceptInvitation', { id, option: invitation.club.option });
  return id;
}

/** Turns a club's join link on, and gives its key. */
export async function joinKeyOf(club, isPaidFor = false) {
  await club.call('POST /clubs/openJoinLink', { isPaidFor });
  return (await club.call('GET /clubs/getJoinLink')).url.split('/').at(-1);
}
