import { screen } from '@testing-library/react';
import { fakeApi, inputsOf, renderPage, signIn } from '@touchline/shared/testing';
import DevicesPage from './devices-page';

const at = '2026-06-01T11:30:00.000Z';
const HERE = {
  id: 'a',
  name: 'Chrome on Linux',
  signedInDate: at,
  lastActiveDate: at,
  isCurrent: true,
};
const PHONE = { ...HERE, id: 'b', name: 'Safari on iOS', isCurrent: false };

test.each([
  ['Sign out Safari on iOS', 'POST /auth/signOutDevice', { id: 'b' }],
  ['Sign Out All Other Devices', 'POST /auth/signOutOtherDevices', {}],
])('"%s" leaves only this device', async (name, call, input) => {
  signIn();
  fakeApi({
    'GET /auth/getDevices': () => (inputsOf(call).length > 0 ? [HERE] : [HERE, PHONE]),
    [call]: null,
  });
  await renderPage(<DevicesPage />).click(await screen.findByRole('button', { name }));

  expect(await screen.findByText(/signed out\.$/)).toBeVisible();
  expect(inputsOf(call)).toEqual([input]);
  expect(screen.getByText('This device')).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
