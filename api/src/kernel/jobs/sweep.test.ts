import { createSweeps } from './sweep';

it('goes on, round after round, past a sweep that hangs and one that fails', async () => {
  const hanging = jest.fn(() => new Promise(() => undefined));
  const failing = () => Promise.reject(new Error('broken'));
  const healthy = jest.fn();
  const log = { error: jest.fn() };
  const features = [hanging, failing, healthy].map((sweep) => ({ sweep }));
  const sweeps = createSweeps({ log }, features);

  await sweeps.runRound(0);
  await sweeps.runRound(0);
  expect([hanging, log.error, healthy].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 2]);
});
