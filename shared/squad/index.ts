/** The terms that a club offers a player, with a warning if the club is not verified. */
export { ClubTerms } from './club-terms';
/** Names one of a club's groups, or a new one. */
export { GroupField } from './group-field';
/** Invites players in bulk from pasted rows or addresses, or an Excel or CSV file, with a preview and errors by row. */
export { InvitePlayers } from './invite-players';
/** What a player agrees to under a club's option: its share, and who pays their subscription. */
export { ShareTerms } from './share-terms';
/** A club's invitation with its terms, for the player to accept or decline. */
export { SquadInvitation } from './squad-invitation';
/** The state of `InvitePlayers`, for a page that acts on its rows too. */
export { useSquadSheet, type SquadSheet } from './use-squad-sheet';
