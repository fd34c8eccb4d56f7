import { waitFor } from '@testing-library/react';
import { MINUTE } from '../contracts';
import { signOut, startSession } from '../session';
import { currentSession } from '../session/store';
import {
  aTenant,
  aToken,
  fakeApi,
  inputsOf,
  networkFailure,
  refusal,
  reply,
  signIn,
} from '../testing';
import { call, messagesOf } from './index';
import { queryClient } from './query-client';
import { useRateLimitWaits } from './rate-limit';

const echo = (input, { url, headers, credentials }) => ({
  query: new URL(url).search,
  bearer: headers.get('authorization'),
  credentials,
});
const unauthenticated = reply({
  httpStatus: 401,
  status: 5,
  messages: ['User is not authenticated'],
});

test.each(['GET /things', 'DELETE /things'])(
  '%s sends its input as a query, without nulls',
  async (name) => {
    fakeApi({ [name]: echo });
    const input = {
      text: 'a&b=c é',
      zero: 0,
      no: false,
      ids: [1, 2],
      none: null,
      absent: undefined,
    };
    expect((await call(name, input)).query).toBe(
      '?text=a%26b%3Dc+%C3%A9&zero=0&no=false&ids=1&ids=2',
    );
  },
);

test('the token and cookies go to the API base and nowhere else', async () => {
  fakeApi({ 'GET /things': echo });
  expect(await call('GET /things')).toMatchObject({ bearer: null, credentials: 'include' });

  signIn();
  expect((await call('GET /things')).bearer).toBe(`Bearer ${currentSession().jwtToken}`);
  const service = { baseUrl: 'https://media.example' };
  expect(await call('GET /things', {}, { service })).toMatchObject({
    bearer: null,
    credentials: 'omit',
  });
});

test('files go in a multipart body under the name file, with progress as a percentage', async () => {
  fakeApi({ 'POST /things': null });
  const onProgress = jest.fn();
  await call('POST /things', { id: 7, none: null }, { files: [new Blob(['picture'])], onProgress });

  const [{ file, ...fields }] = inputsOf('POST /things');
  expect([await file.text(), fields]).toEqual(['picture', { id: '7' }]);
  expect(onProgress.mock.calls).toEqual([[50], [100]]);
});

test.each([
  [refusal('First.', 'Second.'), ['First.', 'Second.']],
  [reply({ httpStatus: 503, messages: ['The bot check is down.'] }), ['The bot check is down.']],
  [reply({ httpStatus: 500, messages: ['Internal'] }), ['Fallback']],
  [networkFailure, ['Fallback']],
])(
  "a failure is sent once, and shows the server's messages only if they are for people",
  async (answer, messages) => {
    fakeApi({ 'POST /things': answer });
    expect(messagesOf(await call('POST /things').catch((error) => error), 'Fallback')).toEqual(
      messages,
    );
    expect(inputsOf('POST /things')).toHaveLength(1);
  },
);

test.each([
  [{ 'retry-after': '20' }, 20_000],
  [{}, 3000],
])('a 429 with %j is tried once more, after %i ms', async (headers, waitMs) => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  fakeApi({ 'POST /things': reply({ httpStatus: 429, headers }) });
  const outcome = call('POST /things', { id: 1 }).catch((error) => error.httpStatus);
  await new Promise((resolve) => useRateLimitWaits.subscribe(resolve));

  await jest.advanceTimersByTimeAsync(waitMs - 1);
  expect(useRateLimitWaits.getState().waits).toHaveLength(1);
  await jest.advanceTimersByTimeAsync(1);
  expect(await outcome).toBe(429);
  expect(inputsOf('POST /things')).toEqual([{ id: 1 }, { id: 1 }]);
});

test('after a sleep past the expiry, calls share one refresh and then succeed', async () => {
  signIn();
  const stale = currentSession().jwtToken;
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 90 * MINUTE);
  fakeApi({ 'GET /things': echo });

  const replies = await Promise.all([call('GET /things'), call('GET /things')]);
  expect(currentSession().jwtToken).not.toBe(stale);
  expect(replies.map(({ bearer }) => bearer)).toEqual(
    Array(2).fill(`Bearer ${currentSession().jwtToken}`),
  );
  expect(inputsOf('POST /auth/refreshToken')).toHaveLength(1);
});

test('a 401 is answered with one refresh and one more try', async () => {
  signIn();
  fakeApi({
    'GET /things': jest.fn().mockImplementationOnce(unauthenticated).mockReturnValue('fresh'),
  });
  expect(await call('GET /things')).toBe('fresh');
});

test('a call is not sent again in the name of another organisation', async () => {
  signIn();
  const jwtToken = aToken({ currentTenant: aTenant({ id: 2, guid: 'other' }) });
  fakeApi({ 'POST /things': unauthenticated, 'POST /auth/refreshToken': { jwtToken } });
  await expect(call('POST /things')).rejects.toThrow('User is not authenticated');
  expect(inputsOf('POST /things')).toHaveLength(1);
});

test.each([
  ['a switch', () => startSession(aToken({ currentTenant: aTenant({ id: 2, guid: 'other' }) }))],
  ['another person', () => startSession(aToken({ guid: 'someone-else' }))],
  ['a sign-out', signOut],
])('a reply in flight during %s never reaches the cache', async (_, change) => {
  signIn();
  let answer;
  fakeApi({ 'GET /things': () => new Promise((resolve) => (answer = resolve)) });
  let request;
  queryClient
    .fetchQuery({ queryKey: ['things'], queryFn: () => (request = call('GET /things')) })
    .catch(() => {});
  await waitFor(() => expect(answer).toBeDefined());

  await change();
  answer(['a row of the first organisation']);
  await request;
  expect(queryClient.getQueriesData({})).toEqual([]);
});

test('a refresh that is answered after a sign-out does not sign back in', async () => {
  signIn();
  fakeApi({
    'GET /things': unauthenticated,
    'POST /auth/refreshToken': () => signOut().then(() => ({ jwtToken: aToken() })),
  });
  await expect(call('GET /things')).rejects.toThrow('User is not authenticated');
  expect(currentSession()).toBeNull();
});

test.each([7, '', 'a.b.c', 'a.e30.c'])(
  'starting a session with the token %j is an error',
  (token) => {
    expect(() => startSession(token)).toThrow('Invalid token specified');
  },
);
