import { call } from '@touchline/shared/api';
import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';

export interface Choice {
  ids: number[];
  group: string;
}

/** Something that a club does to many players at once. */
export interface BulkChange {
  label: string;
  /** Given `3 players`. */
  question: (players: string) => string;
  consequence?: string;
  outcome: (players: string) => string;
  /** Why it may leave some of them as they are. */
  skips: string;
  needsGroup?: boolean;
  tone?: 'danger';
  run: (choice: Choice) => Promise<{ changed: number }>;
}

export const bulkChanges = (option: PartnershipOption): BulkChange[] => [
  {
    label: 'Confirm',
    question: (players) => `Confirm ${players}?`,
    consequence: `They join your squad, and show on your club's page.${option === 1 ? ` You start paying for any who agreed to ${formatShare(1)}.` : ''}`,
    outcome: (players) => `${players} confirmed.`,
    skips: 'not waiting to be confirmed',
    run: ({ ids }) => call('POST /clubs/confirmPlayers', { ids }),
  },
  {
    label: 'Resend',
    question: (players) => `Resend to ${players}?`,
    consequence: 'Those who have not answered get a new link, and their old one stops working.',
    outcome: (players) => `New links sent to ${players}.`,
    skips: 'already answered, emailed in the last hour, or waiting for us to verify your club',
    run: ({ ids }) => call('POST /clubs/resendInvitations', { ids }),
  },
  {
    label: 'Add to group',
    question: (players) => `Add ${players} to a group`,
    outcome: (players) => `${players} added to the group.`,
    skips: 'already in it',
    needsGroup: true,
    run: (choice) => call('POST /clubs/setGroup', { ...choice, isMember: true }),
  },
  {
    label: 'Take out of group',
    question: (players) => `Take ${players} out of a group`,
    outcome: (players) => `${players} taken out of the group.`,
    skips: 'not in it',
    needsGroup: true,
    run: (choice) => call('POST /clubs/setGroup', { ...choice, isMember: false }),
  },
  {
    label: option === 1 ? 'Pay for them' : 'Pay for them on option 1',
    question: (players) => `Pay for ${players}?`,
    consequence: `${option === 1 ? 'Each' : 'If you move to option 1, each'} is asked to agree to ${formatShare(1)}. You pay for their seat, pro rata, from when they do.`,
    outcome: (players) => `You offer to pay for ${players}.`,
    skips: 'already offered a seat',
    run: ({ ids }) => call('POST /clubs/setPaidFor', { ids, isPaidFor: true }),
  },
  {
    label: option === 1 ? 'Stop paying' : 'Leave out of option 1',
    question: (players) => `Let ${players} pay for themselves?`,
    consequence:
      option === 1
        ? `Your share of their new bookings is at most ${formatShare(2)} from now, and their seats are credited pro rata. Anyone who loses a seat is told, and has some days to subscribe.`
        : `If you move to option 1, they are offered option 2's terms: you earn ${formatShare(2)}.`,
    outcome: (players) => `${players} will pay for themselves.`,
    skips: 'already paying for themselves',
    run: ({ ids }) => call('POST /clubs/setPaidFor', { ids, isPaidFor: false }),
  },
  {
    label: 'Remove',
    question: (players) => `Remove ${players}?`,
    consequence:
      'They keep their accounts, and open invitations stop working. You stop earning from their new bookings, and stop paying for them if you do now.',
    outcome: (players) => `${players} removed.`,
    skips: 'already gone',
    tone: 'danger',
    run: ({ ids }) => call('POST /clubs/removePlayers', { ids }),
  },
];
