import ky, { type Options } from 'ky';
import {
  API_BASE_PATH,
  CLIENT_VERSION_HEADER,
  IDEMPOTENCY_KEY_HEADER,
  ResponseStatus,
  SECOND,
  type CallInput,
  type CallName,
  type CallOutput,
  type Reply,
} from '../contracts';
import { ApiError } from './api-error';
import { noteClientVersion, useSite } from './configuration';
import { earlyReply } from './early-replies';
import { toMultipart, toQueryString } from './encode-request';
import { waitOutRateLimit } from './rate-limit';
import { uploadWithProgress } from './upload';

const TIMEOUT_MS = 30 * SECOND;

/** Fired on `window` when any call that signs in turns out to need a second step. */
export const SECOND_STEP_EVENT = 'touchline:second-step';

/** How a call is made, beyond its input. */
export interface CallOptions {
  signal?: AbortSignal;
  /** Makes a creating call safe to repeat. `useAction` supplies one. */
  idempotencyKey?: string;
  /** Makes the body multipart. */
  files?: Blob[];
  /** Told the percentage of the files sent so far. */
  onProgress?: (percent: number) => void;
  /** Calls another service, such as the media server, without cookies. */
  service?: { baseUrl: string; headers?: Record<string, string> };
}

/** Whether asking again would only bring the same answer. */
export const isFinal = (httpStatus: number) => httpStatus < 500 && httpStatus !== 429;

/** Sends one call, and once more after a 429. It knows nothing of the session but the token it is given. */
export async function sendRequest(
  name: string,
  input: object | undefined,
  {
    token,
    service,
    signal,
    files,
    onProgress,
    idempotencyKey,
  }: CallOptions & { token?: string } = {},
): Promise<Response> {
  const early = service ? undefined : earlyReply(name, input, token);
  const answer = early && (await early);
  if (answer) return answer;

  const [method = '', path = ''] = name.split(' ');
  const apiBase = absolute(useSite.getState().configuration?.apiBaseUrl ?? API_BASE_PATH);
  const url = (service ? absolute(service.baseUrl) + API_BASE_PATH : apiBase) + path;
  const isForApi = url.startsWith(`${apiBase}/`);
  const fields = { ...input };

  const options: Options = {
    method,
    signal,
    retry: 0,
    timeout: TIMEOUT_MS,
    throwHttpErrors: false,
    credentials: service ? 'omit' : 'include',
    headers: {
      ...service?.headers,
      [IDEMPOTENCY_KEY_HEADER]: idempotencyKey,
      authorization: token && isForApi ? `Bearer ${token}` : undefined,
    },
  };
  if (files?.length) {
    options.fetch = uploadWithProgress(toMultipart(fields, files), onProgress);
    options.timeout = false;
  } else if (method === 'POST') {
    options.json = fields;
  } else {
    options.searchParams = toQueryString(fields);
  }

  let response = await ky(url, options);
  if (response.status === 429 && (await waitOutRateLimit(response, signal))) {
    response = await ky(url, options);
  }
  noteClientVersion(response.headers.get(CLIENT_VERSION_HEADER));
  return response;
}

/** The same, for a call that has a contract. */
export const send = <Name extends CallName>(
  name: Name,
  input: CallInput<Name> | undefined,
  options?: CallOptions & { token?: string },
) => sendRequest(name, input, options);

/** Opens the envelope. Throws an ApiError for a 4xx, and for a 503 that says what is unavailable. */
export async function readReply<Name extends CallName>(
  response: Response,
): Promise<Reply<CallOutput<Name>>> {
  const isJson = response.headers.get('content-type')?.includes('json');
  if (!isJson || (response.status >= 500 && response.status !== 503)) {
    throw new Error(`The server answered with HTTP ${response.status}.`);
  }
  const reply = (await response.json()) as Reply<CallOutput<Name>>;
  if (reply.status === ResponseStatus.Redirect) dispatchEvent(new Event(SECOND_STEP_EVENT));
  if (!response.ok) throw new ApiError(reply.status, reply.messages, response.status);
  return reply;
}

function absolute(base: string): string {
  return new URL(base, location.origin).href.replace(/\/$/, '');
}
