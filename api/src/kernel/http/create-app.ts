import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { API_BASE_PATH, MAX_FIELD_LENGTH, MINUTE } from '@touchline/shared/contracts';
import fastify, { LogController, type FastifyInstance } from 'fastify';
import type { Context } from '../context';
import type { Module } from '../define-module';
import { Refusal } from '../refusal';
import type { Settings } from '../settings/schema';
import { StartupError } from '../startup-error';
import { answerError } from './answer-error';
import { REQUEST_LIMITS } from './limits';
import { describeError, logRequest } from './logging';
import { mountRoute } from './mount-route';
import { openApiDocument } from './openapi';
import { REQUEST_ID_HEADER, requestIdOf } from './request-id';
import { removeSpooled } from './spool';

/** Fastify with the site's conventions, and no routes yet. */
export function createApp({ LOG_LEVEL, TRUST_PROXY }: Settings): FastifyInstance {
  try {
    return fastify({
      logger: { level: LOG_LEVEL, serializers: { err: describeError } },
      logController: new LogController({ disableRequestLogging: true }),
      genReqId: requestIdOf,
      trustProxy: TRUST_PROXY,
      bodyLimit: REQUEST_LIMITS.bodyBytes,
      requestTimeout: 10 * MINUTE,
      forceCloseConnections: 'idle',
      return503OnClosing: false,
      frameworkErrors: answerError,
      routerOptions: {
        caseSensitive: false,
        ignoreTrailingSlash: true,
        maxParamLength: MAX_FIELD_LENGTH,
      },
    });
  } catch (cause) {
    throw new StartupError('TRUST_PROXY must list addresses or ranges, such as 10.0.0.0/8', cause);
  }
}

/** Adds every module's routes and plugins. */
export async function mountModules(app: FastifyInstance, context: Context, modules: Module[]) {
  const { files, fields, fileBytes, bodyBytes } = REQUEST_LIMITS;
  app.setErrorHandler(answerError).setNotFoundHandler(notFound).addHook('onResponse', logRequest);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
  await app.register(cookie);
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: { files, fields, fileSize: fileBytes, fieldSize: bodyBytes / 10 },
  });
  app.addHook('onSend', removeSpooled);

  const routes = modules.flatMap((each) => each.routes);
  for (const route of routes) mountRoute(app, context, route);
  for (const { plugin } of modules.flatMap(({ features }) => features))
    await plugin?.(app, context, routes);

  let document: object | undefined;
  app.get(`${API_BASE_PATH}/openapi.json`, () => {
    return (document ??= openApiDocument(`${context.settings.SITE_NAME} API`, routes));
  });
  // Without these, an unknown API path would be answered with a page.
  app.all(API_BASE_PATH, notFound).all(`${API_BASE_PATH}/*`, notFound);
}

function notFound(): never {
  throw new Refusal('not-found', 'Not found.');
}
