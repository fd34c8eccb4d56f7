/** Where a mail has got to. `failed` is tried again by itself, and `refused` only when a host asks. */
export const DELIVERY_STATUSES = ['queued', 'sent', 'failed', 'refused'] as const;
/** One of the states of a mail in the outbox. */
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];
