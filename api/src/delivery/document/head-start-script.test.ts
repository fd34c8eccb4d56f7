import { runInNewContext } from 'node:vm';
import { MINUTE } from '@touchline/shared/contracts';
import { HEAD_START, replyKey } from '@touchline/shared/contracts/rendering/head-start';
import { HEAD_START_SCRIPT } from './head-start-script';

const REQUESTS = { visitor: ['/open'], signedIn: ['/users/get?id=%24userId'] };

const aToken = (id, iat) =>
  `x.${Buffer.from(JSON.stringify({ id, name: 'Zoë ???>>>', iat, exp: iat + 900 })).toString('base64url')}.x`;
const stored = (jwtToken, age) => JSON.stringify({ jwtToken, receivedAt: Date.now() - age });
const [OLD, NEW] = [aToken(7, 1000), aToken(7, 2000)];

async function boot(session, refresh = () => Response.json({ data: { jwtToken: NEW } })) {
  const browser = { session, sent: [] };
  let lock;
  const window = {
    AbortController,
    AbortSignal,
    atob,
    Date,
    setTimeout: (run) => run(),
    document: {
      addEventListener() {},
      currentScript: { dataset: { requests: JSON.stringify(REQUESTS) } },
    },
    navigator: { locks: { request: (_, task) => (lock = task()) } },
    localStorage: {
      getItem: () => browser.session,
      setItem: (_, text) => (browser.session = text),
    },
    async fetch(url, { headers }) {
      browser.sent.push([url, headers.authorization]);
      return url.endsWith('refreshToken') ? refresh(browser) : Response.json({});
    },
  };
  runInNewContext(HEAD_START_SCRIPT, window);
  await lock?.catch(() => {});
  return { ...browser, keys: [...window[HEAD_START].responses.keys()] };
}

test.each([null, 'damaged'])("with %s stored, it starts a visitor's calls", async (session) => {
  const { sent, keys } = await boot(session);
  expect(sent).toEqual([['/api/open', undefined]]);
  expect(keys).toEqual([replyKey('/open')]);
});

test("it starts a signed-in person's calls with their token, and files the replies under it", async () => {
  const { sent, keys } = await boot(stored(OLD, MINUTE));
  expect(sent).toEqual([['/api/users/get?id=7', `Bearer ${OLD}`]]);
  expect(keys).toEqual([replyKey('/users/get?id=7', OLD)]);
});

test('a token that has run out is renewed first', async () => {
  const { sent, session } = await boot(stored(OLD, 20 * MINUTE));
  expect(sent).toEqual([
    ['/api/auth/refreshToken', undefined],
    ['/api/users/get?id=7', `Bearer ${NEW}`],
  ]);
  expect(JSON.parse(session).jwtToken).toBe(NEW);
});

test('a refused renewal starts nothing, and leaves the session for the shell to end', async () => {
  const before = stored(OLD, 20 * MINUTE);
  const { keys, session } = await boot(before, () =>
    Response.json({ data: null }, { status: 401 }),
  );
  expect({ keys, session }).toEqual({ keys: [], session: before });
});

test('a renewal does not undo a sign-out that overtook it', async () => {
  const { keys, session } = await boot(stored(OLD, 20 * MINUTE), (browser) => {
    browser.session = null;
    return Response.json({ data: { jwtToken: NEW } });
  });
  expect({ keys, session }).toEqual({ keys: [replyKey('/open')], session: null });
});
