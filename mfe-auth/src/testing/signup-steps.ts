import { fireEvent, screen } from '@testing-library/react';
import { fakeApi } from '@touchline/shared/testing';
import { field, fill, press } from './screen';

export function fakeSignupChecks() {
  fakeApi({
    'GET /users/handleExists': ({ value }) => value === 'taken',
    'POST /auth/verifyAccount': null,
    'POST /auth/verifyAccountCode': { verified: true },
  });
}

export const setBirthday = (value) =>
  fireEvent.change(field('Date of Birth'), { target: { value } });

export async function fillNamesAndAgree(user) {
  await fill(user, { 'First Name': 'Sam', 'Last Name': 'Reed' });
  await user.click(field(/terms of service/));
  await user.click(field(/privacy policy/));
}

export async function fillDetails(user) {
  await fillNamesAndAgree(user);
  setBirthday('1990-05-17');
  await fill(user, { Handle: 'sam_reed' });
}

export async function requestCode(user) {
  await fill(user, { 'Email Address': 'Sam@Example.com' });
  await press(user, 'Send code');
}

export async function enterCode(user) {
  await fill(user, { 'Verification Code': '123456' });
  await press(user, 'Verify');
}

export async function fillCredentials(user) {
  await requestCode(user);
  await enterCode(user);
  await screen.findByText('Verified');
  await fill(user, { Password: 'Secret-1', 'Confirm Password': 'Secret-1' });
}
