import type { FastifyRequest } from 'fastify';
import { isSameSecret, type Context } from '../core';
import { bearerToken } from '../http/bearer-token';

/** Whether the request carries `RELEASE_TOKEN`. */
export function isDeployer({ settings }: Context, request: FastifyRequest): boolean {
  return isSameSecret(bearerToken(request) ?? '', settings.RELEASE_TOKEN);
}
