import { API_BASE_PATH } from '@touchline/shared/contracts';
import type { PublicReply } from '@touchline/shared/contracts/rendering/page-data';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Route } from '../route';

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
    const response = await app.inject(API_BASE_PATH + request);
    return { httpStatus: response.statusCode, body: response.json() };
  };
}
