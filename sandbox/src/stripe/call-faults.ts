import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Ledger } from './ledger';

/**
 * How a call fails. `before` does nothing. `after` acts and loses the reply, which the same
 * idempotency key then fetches. `after-for-good` acts, and the key fetches the error for a day.
 */
export type CallFault = 'before' | 'after' | 'after-for-good';

/** A method and a route, such as `POST /v1/transfers` or `GET /v1/charges/:id`. */
type Call = string;

const FAILURE = JSON.stringify({ error: { type: 'api_error', message: 'Something went wrong.' } });

// Or the SDK would wait and try again by itself, and hide the fault.
const HEADERS = { 'stripe-should-retry': 'false', 'content-type': 'application/json' };

const callOf = ({ method, routeOptions }: FastifyRequest) => `${method} ${routeOptions.url ?? ''}`;

/** Lets a test make calls to the stand-in fail, or hold their replies back. */
export function callFaults(ledger: Ledger) {
  const planned: { call: Call; fault: CallFault }[] = [];
  const holds = new Map<Call, () => Promise<void>>();
  const faultsOf = new WeakMap<FastifyRequest, CallFault | undefined>();
  let decide: ((call: Call) => CallFault | undefined) | undefined;

  function nextFault(call: Call) {
    const index = planned.findIndex((each) => each.call === call);
    return index < 0 ? decide?.(call) : planned.splice(index, 1)[0]?.fault;
  }

  return {
    /** Its hooks must come after those that keep replies and save the ledger. */
    install(app: FastifyInstance) {
      app.addHook('preValidation', async (request, reply) => {
        const fault = nextFault(callOf(request));
        faultsOf.set(request, fault);
        if (fault === 'before') return reply.code(503).headers(HEADERS).send(FAILURE);
      });
      app.addHook('onSend', async (request, reply, payload) => {
        const hold = holds.get(callOf(request));
        holds.delete(callOf(request));
        await hold?.();

        const fault = faultsOf.get(request);
        if (!fault || fault === 'before') return payload;
        const key = request.headers['idempotency-key'];
        const kept = ledger.records.replies.find((each) => each.key === key);
        if (kept && fault === 'after-for-good') {
          Object.assign(kept, { statusCode: 500, payload: FAILURE });
        }
        reply.code(500).headers(HEADERS);
        return FAILURE;
      });
    },

    controls: {
      /** Fails the next such call, once. */
      failNext: (call: Call, fault: CallFault) => void planned.push({ call, fault }),

      /** Asks a rule about every call from now on. With no rule, calls work again. */
      failCalls(rule?: typeof decide) {
        decide = rule;
        planned.length = 0;
      },

      /** Resolves once the next such call has acted, to a function that lets its reply go. */
      holdNext: (call: Call) =>
        new Promise<() => void>((held) => {
          holds.set(call, () => new Promise<void>((release) => held(() => release())));
        }),
    },
  };
}
