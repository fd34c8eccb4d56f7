import { screen } from '@testing-library/react';
import { fakeApi, inputsOf, refusal, renderPage } from '@touchline/shared/testing';
import UnsubscribePage from './unsubscribe-page';

const UNSUBSCRIBE = 'POST /mail/unsubscribe';
const open = () =>
  renderPage(<UnsubscribePage />, { url: '/unsubscribe/abc', path: '/unsubscribe/:key' });

test('changes nothing until the button is pressed', async () => {
  const state = () => ({ kind: 'help', isSubscribed: inputsOf(UNSUBSCRIBE).length === 0 });
  fakeApi({ 'GET /mail/subscription': state, [UNSUBSCRIBE]: state });
  const user = open();
  const button = await screen.findByRole('button', { name: 'Unsubscribe' });
  expect(inputsOf(UNSUBSCRIBE)).toEqual([]);

  await user.click(button);
  expect(await screen.findByText('You will get no more help emails.')).toBeVisible();
  expect(inputsOf(UNSUBSCRIBE)).toEqual([{ key: 'abc' }]);
});

test('a broken link says so, and points to Preferences', async () => {
  fakeApi({ 'GET /mail/subscription': refusal('This link is incomplete') });
  open();
  expect(await screen.findByText('This link is incomplete')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Preferences' })).toBeVisible();
});
