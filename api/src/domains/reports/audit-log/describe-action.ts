/** The actions whose names do not read well when they are only spelt out. */
const DESCRIPTIONS: Record<string, string> = {
  'account.detailsChanged': 'Personal details changed',
  'account.emailChanged': 'Email address changed',
  'account.exported': 'Personal data downloaded',
  'account.preferencesChanged': 'Preferences changed',
  'account.reclaimed': 'Unconfirmed account claimed by the owner of its address',
  'audit.exported': 'Audit log downloaded',
  'call.forbidden': 'Turned away without permission',
  'call.throttled': 'Stopped by a rate limit',
  'club.option-changed': 'Partnership option changed',
  'code.refused': 'Wrong email code entered',
  'dispute.read': 'Disputed thread read',
  'google.linked': 'Google account linked',
  'impersonation.callMade': 'Change requested while impersonating',
  'login.succeeded': 'Logged in',
  'password.refused': 'Wrong current password entered',
  'paymentProblem.dismiss': 'Payment problem dismissed',
  'paymentProblem.recover': 'Lost chargeback taken back from its payees',
  'paymentProblem.refundedByHand': 'Refund recorded as made outside Stripe',
  'paymentProblem.retry': 'Failed transfer or refund tried again',
  'payouts.dashboardOpened': 'Bank details opened at Stripe',
  'payouts.not-started': 'Payout account no longer known to Stripe',
  'places.imported': 'Postcode districts imported',
  'profile.shown': 'Profile shown again',
  'profile.unverified': 'Verified tick removed',
  'refresh.refused': 'Session refresh refused',
  'releases.abort': 'Canary stopped',
  'releases.canary': 'Canary started',
  'releases.flagDeleted': 'Flag deleted',
  'releases.flagSet': 'Flag set',
  'releases.promote': 'Canary promoted',
  'releases.release': 'Release made',
  'releases.retire': 'App retired',
  'releases.rollback': 'Release rolled back',
  'releases.tokenCreated': 'Release token created',
  'releases.tokenRevoked': 'Release token revoked',
  'releases.withdraw': 'Failing canary withdrawn',
  'sellers.exported': 'Seller totals downloaded',
  'session.allEnded': 'Everyone logged out',
  'session.ended': 'Logged out',
  'session.othersEnded': 'Logged out of other devices',
  'session.switched': 'Switched organisation',
  'squad.asked-to-join': 'Asked to join a squad',
  'squad.confirmed': 'Squad place confirmed',
  'squad.invited': 'Players invited to a squad',
  'squad.join-link-changed': 'Join link changed',
  'squad.left': 'Left a squad',
  'squad.named': 'Named a club',
  'squad.removed': 'Player removed from a squad',
  'squad.seats-offered': 'Club offered to pay for players',
  'squad.seats-withdrawn': 'Club stopped paying for players',
  'squad.share-agreed': "Club's share agreed",
  'subscription.canceled': 'Subscription ended',
  'subscription.customer-replaced': 'Stripe customer replaced, as Stripe had no record of it',
  'subscription.resumed': 'Renewal turned on',
  'subscription.reversed': 'Payment refunded or lost in a dispute',
  'subscription.stopped': 'Renewal turned off',
  'subscription.unknown': 'Subscription ended, as Stripe has no record of it',
  'tenant.transferred': 'Ownership transferred',
};

/** `tenant.trialExtended` is `Organisation trial extended`. */
function spellOut(name: string): string {
  const words = name
    .replace(/[._-]|(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\btenant\b/, 'organisation');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const describeAction = (action: string) => DESCRIPTIONS[action] ?? spellOut(action);

function describeValue(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(describeValue).join(', ') || 'none';
  return value === null ? 'none' : JSON.stringify(value);
}

/** One line for each detail, such as `Login enabled: no`. */
export function describeDetails(details: Record<string, unknown> | null): string[] {
  const { impersonatorId, ...shown } = details ?? {};
  return Object.entries(shown).map(([name, value]) => `${spellOut(name)}: ${describeValue(value)}`);
}
