import { ACTIONS, type Actor } from './transitions';

/** All that a thread records. */
export const EVENT_KINDS = ['send', 'message', 'review', 'paid', ...ACTIONS] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** Events that pass for one of those kinds, so that an app which knows only the kinds can show them. */
export const EVENT_DETAILS = [
  'request',
  'offer',
  'deliver',
  'undeliver',
  'dayDetails',
  'sayPaid',
  'notPaid',
] as const;
export type EventDetail = (typeof EVENT_DETAILS)[number];

const DEEDS: Record<EventKind | EventDetail, string> = {
  request: 'asked for offers',
  offer: 'made an offer',
  deliver: 'marked a deliverable done',
  undeliver: 'marked a deliverable not done',
  dayDetails: 'gave details for the day',
  sayPaid: 'marked the payment as sent',
  notPaid: 'marked the payment as not received',
  send: 'sent an enquiry',
  message: 'sent a message',
  review: 'left a review',
  paid: 'marked the payment as received',
  accept: 'accepted the terms',
  counter: 'made a counter-offer',
  decline: 'declined the enquiry',
  withdraw: 'withdrew the enquiry',
  expire: 'expired without agreement',
  close: 'closed, as every place has been filled',
  proposeChange: 'proposed new terms',
  acceptChange: 'accepted the new terms',
  dropChange: 'kept the agreed terms',
  complete: 'confirmed that the booking took place',
  dispute: 'reported a problem',
  cancel: 'cancelled the booking',
  settleCompleted: 'settled the problem and completed the booking',
  settleCancelled: 'settled the problem and cancelled the booking',
};

const BY_ITSELF: Partial<typeof DEEDS> = {
  dropChange: 'The proposed change lapsed, so the agreed terms stand',
  complete: 'The booking was completed, as no problem was reported',
};

/** One sentence for a thread or a mail, such as `Sam Reed made a counter-offer`. */
export function describeEvent(
  kind: EventKind | EventDetail,
  by: Actor,
  names: { buyer: string; player: string },
) {
  if (by === 'site') return BY_ITSELF[kind] ?? `The enquiry ${DEEDS[kind]}`;
  return `${by === 'host' ? 'Support' : names[by]} ${DEEDS[kind]}`;
}
