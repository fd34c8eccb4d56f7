import { DAY, SECOND } from '@touchline/shared/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ledger } from '../ledger';
import { refused } from '../stripe-errors';

const KEPT_SECONDS = DAY / SECOND;
const LONGEST_KEY = 255;

const keyOf = ({ method, headers }: FastifyRequest) =>
  method === 'POST' ? headers['idempotency-key']?.toString() : undefined;

const describe = ({ url, body }: FastifyRequest) => JSON.stringify([url, body]);

/** For a day, a request with a known key is given the first reply again, even if that was an error. */
export function keepReplies(app: FastifyInstance, ledger: Ledger): void {
  const { records } = ledger;
  const firstWithKey = new WeakSet<FastifyRequest>();

  app.addHook('preHandler', async (request, reply) => {
    const key = keyOf(request);
    if (!key) return;
    if (key.length > LONGEST_KEY) throw new Error('This idempotency key is too long.');
    records.replies = records.replies.filter(
      ({ created }) => created + KEPT_SECONDS > ledger.now(),
    );
    const kept = records.replies.find((each) => each.key === key);
    if (!kept) return void firstWithKey.add(request);
    if (kept.request !== describe(request)) {
      const message = 'An idempotency key can only be used again with the same parameters.';
      throw Object.assign(refused(undefined, message), { type: 'idempotency_error' });
    }
    return reply
      .code(kept.statusCode)
      .headers({ 'idempotent-replayed': 'true', 'stripe-should-retry': 'false' })
      .type('application/json')
      .send(kept.payload);
  });

  // Parameters that fail validation start nothing, so their key stays free.
  app.addHook('onError', (request, _, error, done) => {
    if (error.name === 'ZodError') firstWithKey.delete(request);
    done();
  });

  app.addHook('onSend', (request, { statusCode }, payload: string, done) => {
    const key = keyOf(request);
    if (key && firstWithKey.delete(request)) {
      const created = ledger.now();
      records.replies.push({ key, created, request: describe(request), statusCode, payload });
    }
    done();
  });
}
