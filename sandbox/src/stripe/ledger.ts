import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Clock } from '@touchline/api';
import { SECOND } from '@touchline/shared/contracts';
import type {
  Account,
  AccountLink,
  KeptReply,
  PaymentCheckout,
  PaymentIntent,
  Refund,
  Transfer,
} from './payment-records';
import {
  newId,
  type Charge,
  type CheckoutSession,
  type Customer,
  type Dispute,
  type Event,
  type Invoice,
  type PaymentMethod,
  type PortalSession,
  type Product,
  type Subscription,
  type TaxRate,
  type TestClock,
} from './records';
import { byId, missing } from './stripe-errors';
import { upgradeRecords } from './upgrade-records';

const RECENT_EVENTS = 100;

const emptyRecords = () => ({
  customers: [] as Customer[],
  methods: [] as PaymentMethod[],
  products: [] as Product[],
  taxRates: [] as TaxRate[],
  subscriptions: [] as Subscription[],
  invoices: [] as Invoice[],
  charges: [] as Charge[],
  disputes: [] as Dispute[],
  checkouts: [] as CheckoutSession[],
  portals: [] as PortalSession[],
  clocks: [] as TestClock[],
  paymentCheckouts: [] as PaymentCheckout[],
  intents: [] as PaymentIntent[],
  refunds: [] as Refund[],
  accounts: [] as Account[],
  accountLinks: [] as AccountLink[],
  transfers: [] as Transfer[],
  replies: [] as KeptReply[],
  undelivered: [] as Event[],
});
export type Records = ReturnType<typeof emptyRecords>;

/** Everything the stand-in remembers, kept in one file so that it survives a restart. */
export class Ledger {
  readonly records = emptyRecords();
  recentEvents: Event[] = [];
  private savedText?: string;

  constructor(
    private readonly file: string,
    private readonly clock: Clock,
    /** Where a browser finds the hosted pages. */
    readonly pagesUrl: string,
  ) {
    if (!existsSync(file)) return;
    upgradeRecords(Object.assign(this.records, JSON.parse(readFileSync(file, 'utf8')) as object));
  }

  /** The time in seconds, as Stripe counts it. A customer on a test clock has a time of their own. */
  now(customer?: string): number {
    const clock = customer && byId(this.records.customers, customer).test_clock;
    return clock
      ? byId(this.records.clocks, clock).frozen_time
      : Math.floor(this.clock.now().getTime() / SECOND);
  }

  /** A customer who can still be changed and charged. */
  liveCustomer(id: string, param?: string): Customer {
    const customer = byId(this.records.customers, id, param);
    if (customer.deleted) throw missing(id, param);
    return customer;
  }

  /** Queues a webhook that carries the object as it is at this moment. */
  announce(type: Event['type'], object: object, previous_attributes?: object): void {
    const event = this.queue(type, { object, previous_attributes });
    this.recentEvents = [...this.recentEvents, event].slice(-RECENT_EVENTS);
  }

  /** The same for a connected account, whose events are not listed among the platform's. */
  announceFor(account: string, type: Event['type'], object: object): void {
    this.queue(type, { object }, account);
  }

  private queue(type: Event['type'], data: Event['data'], account?: string): Event {
    const made = {
      id: newId('evt'),
      object: 'event',
      created: this.now(),
      livemode: false,
    } as const;
    const event = { ...made, type, account, data: structuredClone(data) };
    this.records.undelivered.push(event);
    return event;
  }

  restore(records: Records): void {
    Object.assign(this.records, structuredClone(records));
    this.recentEvents = [];
    this.save();
  }

  save(): void {
    const text = JSON.stringify(this.records);
    if (text === this.savedText) return;
    writeFileSync(`${this.file}.next`, text);
    renameSync(`${this.file}.next`, this.file);
    this.savedText = text;
  }
}
