import '@testing-library/jest-dom';
import { cleanup, configure as configureQueries } from '@testing-library/react';
import { format } from 'node:util';
import { queryClient } from '../api/query-client';
import { NO_FLAGS, useFlags } from '../session/flags';
import { announceHistoryMoves } from '../router/history-move';
import { clearSession } from '../session/store';
import { fakeFetch, resetFakeApi, unexpectedRequests } from './fake-api';
import { FakeXhr } from './fake-xhr';
import { contractBreaches } from './hold-to-contract';
import './missing-from-jsdom';
import './quick-labels';
import { configure } from './render-page';

// A busy machine must not fail a test that would pass a moment later.
configureQueries({ asyncUtilTimeout: 10_000 });

/** Only the date is faked, and it ticks on from the `now` of Jest's configuration. */
const startClock = () =>
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: [
      'hrtime',
      'nextTick',
      'performance',
      'queueMicrotask',
      'requestAnimationFrame',
      'cancelAnimationFrame',
      'requestIdleCallback',
      'cancelIdleCallback',
      'setImmediate',
      'clearImmediate',
      'setInterval',
      'clearInterval',
      'setTimeout',
      'clearTimeout',
    ],
  });

// A test file may read the date as it loads.
startClock();
afterAll(() => jest.useRealTimers());

announceHistoryMoves();

let consoleErrors;

beforeEach(() => {
  startClock();
  consoleErrors = [];
  jest
    .spyOn(console, 'error')
    .mockImplementation((...parts) => consoleErrors.push(format(...parts)));
  Object.assign(globalThis, { fetch: fakeFetch, XMLHttpRequest: FakeXhr });
  resetFakeApi();
  configure();
});

afterEach(() => {
  cleanup();
  clearSession();
  useFlags.setState(NO_FLAGS);
  queryClient.clear();
  localStorage.clear();
  sessionStorage.clear();
  jest.restoreAllMocks();
  expect({ consoleErrors, unexpectedRequests, contractBreaches }).toEqual({
    consoleErrors: [],
    unexpectedRequests: [],
    contractBreaches: [],
  });
});
