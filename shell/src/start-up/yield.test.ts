import { nextPaint } from './yield';

beforeEach(() => jest.spyOn(window, 'requestAnimationFrame').mockReturnValue(1));
afterEach(() => jest.restoreAllMocks());

test('a hidden tab, which is given no frame, does not wait for one', async () => {
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  await expect(nextPaint()).resolves.toBeUndefined();
});

test('the wait for a frame ends when the tab is hidden', async () => {
  jest.useFakeTimers({ doNotFake: ['requestAnimationFrame'] });
  const done = jest.fn();
  void nextPaint().then(done);
  await jest.runAllTimersAsync();
  expect(done).not.toHaveBeenCalled();

  document.dispatchEvent(new Event('visibilitychange'));
  await jest.runAllTimersAsync();
  expect(done).toHaveBeenCalled();
});
