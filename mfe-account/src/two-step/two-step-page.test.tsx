import { screen, within } from '@testing-library/react';
import { fakeApi, inputsOf, refusal, renderPage, signIn } from '@touchline/shared/testing';
import TwoStepPage from './two-step-page';

const OFF = { enabledDate: null, recoveryCodesLeft: 0, isRequired: true, hasPassword: true };
const ON = { ...OFF, enabledDate: '2026-06-01T11:30:00.000Z', recoveryCodesLeft: 10 };

test('setting up goes from the password, by the QR code or its key, to the recovery codes', async () => {
  signIn();
  fakeApi({
    'GET /auth/getTwoStep': () => (inputsOf('POST /auth/enableTwoStep').length > 0 ? ON : OFF),
    'POST /auth/startTwoStep': { secret: 'ABCDEFGH', uri: 'otpauth://totp/x', qrCode: 'data:,' },
    'POST /auth/enableTwoStep': { recoveryCodes: ['AAAA-BBBB', 'CCCC-DDDD'] },
  });
  const user = renderPage(<TwoStepPage />);
  expect(await screen.findByText(/As a host, you need/)).toBeVisible();
  await user.type(screen.getByLabelText('Current Password'), 'secret{Enter}');

  expect(await screen.findByRole('img', { name: /QR code/ })).toBeVisible();
  expect(screen.getByText('ABCD EFGH')).toBeVisible();
  await user.type(screen.getByLabelText('Authenticator Code'), '123 456{Enter}');

  expect(await screen.findByText('CCCC-DDDD')).toBeVisible();
  expect(screen.getByRole('link', { name: 'Download' }).href).toMatch(/^data:.*CCCC-DDDD$/);
  await user.click(screen.getByRole('button', { name: 'I Have Saved Them' }));
  expect(await screen.findByText('10 left')).toBeVisible();
  expect(inputsOf('POST /auth/enableTwoStep')).toEqual([{ code: '123456' }]);
});

test('turning it off takes a code, and a wrong one leaves the dialog open', async () => {
  signIn();
  fakeApi({ 'GET /auth/getTwoStep': ON, 'POST /auth/disableTwoStep': refusal('Not right.') });
  const user = renderPage(<TwoStepPage />);
  await user.click(await screen.findByRole('button', { name: 'Turn Off' }));
  const dialog = within(screen.getByRole('dialog'));
  await user.type(dialog.getByLabelText('Code'), '000000');
  await user.click(dialog.getByRole('button', { name: 'Turn Off' }));
  expect(await dialog.findByText('Not right.')).toBeVisible();

  fakeApi({ 'GET /auth/getTwoStep': OFF, 'POST /auth/disableTwoStep': null });
  await user.click(dialog.getByRole('button', { name: 'Turn Off' }));
  expect(await screen.findByText('Two-step sign-in is off.')).toBeVisible();
});
