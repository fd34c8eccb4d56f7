import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Clock } from '@touchline/api';
import { SECOND } from '@touchline/shared/contracts';
import {
  newId,
  type CheckoutSession,
  type Customer,
  type Event,
  type Invoice,
  type PortalSession,
  type Subscription,
} from './records';

const emptyRecords = () => ({
  customers: [] as Customer[],
  subscriptions: [] as Subscription[],
  invoices: [] as Invoice[],
  checkouts: [] as CheckoutSession[],
  portals: [] as PortalSession[],
  customersWithFailingCards: [] as string[],
  undelivered: [] as Event[],
});
type Records = ReturnType<typeof emptyRecords>;

/** Everything the stand-in remembers, kept in one file so that it survives a restart. */
export class Ledger {
  readonly records: Records;

  constructor(
    private readonly file: string,
    private readonly clock: Clock,
    /** Where a browser finds the hosted pages. */
    readonly pagesUrl: string,
  ) {
    this.records = existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as Records)
      : emptyRecords();
  }

  /** The time in seconds, as Stripe counts it. */
  now(): number {
    return Math.floor(this.clock.now().getTime() / SECOND);
  }

  /** Queues a webhook that carries the object as it is at this moment. */
  announce(type: Event['type'], object: object): void {
    const data = { object: structuredClone(object) };
    this.records.undelivered.push({
      id: newId('evt'),
      object: 'event',
      type,
      created: this.now(),
      data,
    });
  }

  save(): void {
    writeFileSync(`${this.file}.next`, JSON.stringify(this.records));
    renameSync(`${this.file}.next`, this.file);
  }
}

/** The record with an id, or Stripe's 404. */
export function byId<Found extends { id: string }>(records: Found[], id: string): Found {
  const found = records.find((each) => each.id === id);
  if (found) return found;
  throw Object.assign(new Error(`No such object: '${id}'`), {
    statusCode: 404,
    code: 'resource_missing',
  });
}
