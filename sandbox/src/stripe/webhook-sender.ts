import { STRIPE_ENDPOINTS } from '@touchline/api/kernel';
import { MINUTE, SECOND } from '@touchline/shared/contracts';
import type { FastifyInstance } from 'fastify';
import type { Ledger } from './ledger';
import type { Event } from './records';

const RETRY_SECONDS = MINUTE / SECOND;

type Secrets = Record<'STRIPE_WEBHOOK_SECRET' | 'STRIPE_CONNECT_WEBHOOK_SECRET', string>;

/** A `late` event waits for `deliverLate`. */
export type WebhookFault = 'repeated' | 'late' | 'lost';

/** Delivers the queued events to the site, signed, one at a time. One that is refused stays queued. */
export class WebhookSender {
  site?: FastifyInstance;
  faultOf?: (event: Event) => WebhookFault | undefined;
  private readonly retryAt = new Map<string, number>();
  private readonly late: Event[] = [];
  private latest = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly secrets: Secrets,
  ) {}

  deliver(): Promise<void> {
    const deliverAll = () => this.deliverAll();
    return (this.latest = this.latest.then(deliverAll, deliverAll));
  }

  /** Delivers those that were refused too, without waiting for their next try. */
  async catchUp(): Promise<void> {
    await this.deliver();
    if (this.retryAt.size === 0) return;
    this.retryAt.clear();
    await this.deliver();
  }

  /** Newest first, since Stripe promises no order. */
  async deliverLate(): Promise<void> {
    await this.deliver();
    for (const event of this.late.splice(0).reverse()) {
      if (!(await this.post(event))) this.ledger.records.undelivered.push(event);
    }
    await this.catchUp();
  }

  private async deliverAll() {
    const { ledger, retryAt } = this;
    const { records } = ledger;
    const next = () => records.undelivered.find(({ id }) => (retryAt.get(id) ?? 0) <= ledger.now());
    for (let event = next(); event && this.site; event = next()) {
      const { id } = event;
      if (await this.send(event)) {
        records.undelivered = records.undelivered.filter((each) => each.id !== id);
        ledger.save();
      } else {
        retryAt.set(id, ledger.now() + RETRY_SECONDS);
      }
    }
  }

  private async send(event: Event): Promise<boolean> {
    const fault = this.faultOf?.(event);
    if (fault === 'late') this.late.push(event);
    if (fault === 'late' || fault === 'lost') return true;
    const copies = fault === 'repeated' ? [event, event] : [event];
    return (await Promise.all(copies.map((each) => this.post(each)))).every(Boolean);
  }

  private async post(event: Event): Promise<boolean> {
    const { default: Stripe } = await import('stripe');
    const { path, secret } = STRIPE_ENDPOINTS[event.account ? 'connect' : 'platform'];
    const payload = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: this.secrets[secret],
      timestamp: this.ledger.now(),
    });
    const headers = { 'content-type': 'application/json', 'stripe-signature': signature };
    const sent = this.site?.inject({ method: 'POST', url: path, headers, payload });
    return (await sent?.catch(() => null))?.statusCode === 200;
  }
}
