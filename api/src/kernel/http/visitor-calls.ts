import { API_BASE_PATH } from '@touchline/shared/contracts';
import type { PublicReply } from '@touchline/shared/contracts/rendering/page-data';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Route } from '../route';

/** A header whose name nobody outside this process knows. */
const FOR_A_PAGE = `x-${randomUUID()}`;

/** Whether a call is one that this process makes for a page. What holds for every request has been done for that page's. */
export const isForAPage = ({ headers }: FastifyRequest) => FOR_A_PAGE in headers;

/** A rate limit counts the visitor's own address, so only their browser can make such a call. */
const isOpenToAll = ({ access, rateLimit, contract }: Route) =>
  access === 'public' && !rateLimit && !(contract.output instanceof z.ZodFile);

/**
 * Makes the function that answers a GET request, such as `/talent/search?q=golf`, inside this process
 * and with no token or cookie. It rejects for any call but a public one of these routes.
 */
export function visitorCalls(app: FastifyInstance, routes: Route[]) {
  const open = new Set<string>(routes.filter(isOpenToAll).map(({ name }) => name));

  return async (request: string): Promise<PublicReply> => {
    const name = `GET ${request.replace(/\?.*/s, '')}`;
    if (!open.has(name)) throw new Error(`${name} is left to the browser.`);
    const response = await app.inject({
      url: API_BASE_PATH + request,
      headers: { [FOR_A_PAGE]: '1' },
    });
    return { httpStatus: response.statusCode, body: response.json() };
  };
}
