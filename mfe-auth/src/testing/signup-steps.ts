import { screen } from '@testing-library/react';
import { fakeApi, fill } from '@touchline/shared/testing';
import { field, press } from './screen';

export function fakeSignupChecks() {
  fakeApi({
    'GET /users/handleExists': ({ value }) => value === 'taken',
    'POST /auth/verifyAccount': null,
    'POST /auth/verifyAccountCode': { verified: true },
  });
}

export async function fillNamesAndAgree(user) {
  await fill({ 'First Name': 'Sam', 'Last Name': 'Reed' });
  await user.click(field(/terms of service/));
  await user.click(field(/privacy policy/));
}

export async function fillDetails(user) {
  await fillNamesAndAgree(user);
  await fill({ 'Date of Birth': '1990-05-17', Handle: 'sam_reed' });
}

export async function requestCode(user) {
  await fill({ 'Email Address': 'Sam@Example.com' });
  await press(user, 'Send code');
}

export async function enterCode(user) {
  await fill({ 'Verification Code': '123456' });
  await press(user, 'Verify');
}

export async function fillCredentials(user) {
  await requestCode(user);
  await enterCode(user);
  await screen.findByText('Verified');
  await fill({ Password: 'Secret-1', 'Confirm Password': 'Secret-1' });
}
