import { configure } from '@touchline/shared/testing';
import { botCheckToken } from './bot-check';

const scripts = () => [...document.scripts].map(({ src }) => src);

async function outcomeAfter(ms) {
  let outcome = 'waiting';
  botCheckToken().then(
    (token) => (outcome = token),
    ({ message }) => (outcome = message),
  );
  await jest.advanceTimersByTimeAsync(ms);
  return outcome;
}

beforeEach(() => {
  jest.useFakeTimers();
  document.head.replaceChildren();
  delete window.grecaptcha;
  configure({ reCaptchaSiteKey: 'site-key', reCaptchaScriptUrl: '/recaptcha/api.js' });
});

test('nothing is loaded while the check is off', async () => {
  configure({ reCaptchaSiteKey: null });

  expect(await outcomeAfter(0)).toBeNull();
  expect(scripts()).toEqual([]);
});

test('it tries three times, a second apart, with one script', async () => {
  const start = Date.now();
  const times = [];
  const execute = jest.fn(async () =>
    times.push(Date.now() - start) < 3 ? Promise.reject(null) : 'token',
  );
  window.grecaptcha = { execute };

  expect(await outcomeAfter(2000)).toBe('token');
  expect(times).toEqual([0, 1000, 2000]);
  expect(execute).toHaveBeenLastCalledWith('site-key', { action: 'signup' });
  expect(scripts()).toEqual(['http://localhost/recaptcha/api.js?render=site-key']);
});

test('a script that never arrives is named as the cause', async () => {
  expect(await outcomeAfter(2000)).toBe('Google ReCaptcha not loaded, please refresh the page');
});

test('a script that never answers does not hang the form', async () => {
  window.grecaptcha = { execute: () => new Promise(() => {}) };

  expect(await outcomeAfter(17_000)).toBe(
    'Failed to generate ReCaptcha token, please refresh the page.',
  );
});
