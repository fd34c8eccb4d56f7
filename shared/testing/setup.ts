import '@testing-library/jest-dom';
import { cleanup, configure as configureQueries } from '@testing-library/react';
import { format } from 'node:util';
import { queryClient } from '../api/query-client';
import { clearSession } from '../session/store';
import { fakeFetch, resetFakeApi, unexpectedRequests } from './fake-api';
import { FakeXhr } from './fake-xhr';
import './missing-from-jsdom';
import { configure } from './render-page';

// A busy machine must not fail a test that would pass a moment later.
configureQueries({ asyncUtilTimeout: 10_000 });

let consoleErrors;

beforeEach(() => {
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
  queryClient.clear();
  localStorage.clear();
  sessionStorage.clear();
  jest.useRealTimers();
  jest.restoreAllMocks();
  expect({ consoleErrors, unexpectedRequests }).toEqual({
    consoleErrors: [],
    unexpectedRequests: [],
  });
});
