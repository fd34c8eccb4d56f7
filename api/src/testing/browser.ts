import { API_BASE_PATH } from '@touchline/shared/contracts';
import { MEDIA_KEY_HEADER } from '@touchline/shared/contracts/media/presets';

function entriesOf(input) {
  return Object.entries(input).flatMap(([name, value]) =>
    [value]
      .flat()
      .filter((item) => item !== null && item !== undefined)
      .map((item) => [name, typeof item === 'string' ? item : JSON.stringify(item)]),
  );
}

async function multipart(input, files) {
  const form = new FormData();
  for (const [name, value] of entriesOf(input)) form.append(name, value);
  for (const file of files) form.append('file', file instanceof Blob ? file : new Blob([file]));
  const encoded = new Response(form);
  return {
    payload: Buffer.from(await encoded.arrayBuffer()),
    headers: { 'content-type': encoded.headers.get('content-type') },
  };
}

// `app.inject` is light-my-request, held at 6.6 because Jest on Node 20 cannot load a later one.

/** Makes calls as one browser would: it keeps its cookies, and the token of its last sign-in. */
export function createBrowser({ app, context }, { ipAddress = '127.0.0.1', userAgent } = {}) {
  const browser = {
    token: undefined,
    cookies: {},

    /** Gives `{http, status, messages, data, headers, bytes}`, whatever the outcome. */
    async send(name, input = {}, { files, headers } = {}) {
      const [method, path] = name.split(' ');
      const query = method === 'POST' ? '' : `?${new URLSearchParams(entriesOf(input))}`;
      const body = files ? await multipart(input, files) : method === 'POST' && { payload: input };
      const response = await app.inject({
        method,
        url: API_BASE_PATH + path + query,
        remoteAddress: ipAddress,
        cookies: browser.cookies,
        payload: body.payload,
        headers: {
          'user-agent': userAgent,
          [MEDIA_KEY_HEADER]: context.settings.MEDIA_CLIENT_KEY,
          ...(browser.token && { authorization: `Bearer ${browser.token}` }),
          ...body.headers,
          ...headers,
        },
      });

      for (const { name, value } of response.cookies) browser.cookies[name] = value;
      const isJson = response.headers['content-type']?.includes('application/json');
      const reply = isJson ? response.json() : {};
      browser.token = reply.data?.jwtToken ?? browser.token;
      return {
        http: response.statusCode,
        ...reply,
        headers: response.headers,
        bytes: response.rawPayload,
      };
    },

    /** Gives the data of a call that must succeed. */
    async call(name, input, options) {
      const { http, messages, data } = await browser.send(name, input, options);
      if (http !== 200) throw new Error(`${name} answered ${http}: ${messages?.join(' ')}`);
      return data;
    },

    /** What its token says. */
    claims: () => JSON.parse(Buffer.from(browser.token.split('.')[1], 'base64url').toString()),
  };
  return browser;
}
