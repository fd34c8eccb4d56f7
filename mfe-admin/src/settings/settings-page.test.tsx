import { fireEvent, screen, within } from '@testing-library/react';
import { fakeApi, fill, inputsOf, refusal, renderPage, signIn } from '@touchline/shared/testing';
import SettingsPage from './settings-page';

const UPDATE = 'POST /settings/update';
const DEFAULTS = {
  pricing: {
    PLAYER_PRICE_PENCE: 12000,
    TRIAL_DAYS: 30,
    PAST_DUE_GRACE_DAYS: 7,
    RENEWAL_REMINDER_DAYS: 700,
    BOOKING_PAYMENTS: false,
    SITE_FEE_PERCENT: 0,
  },
  legal: {
    TERMS_TEXT: 'Terms',
    PRIVACY_TEXT: 'Privacy',
    PRIVACY_POLICY_VERSION: 1,
    TERMS_URL: '/terms',
    PRIVACY_POLICY_URL: '/privacy',
  },
};

async function open(section, answers) {
  const defaults = DEFAULTS[section];
  signIn({ isHost: 'true' });
  fakeApi({
    'GET /settings/get': { revision: 2, values: defaults, defaults },
    [UPDATE]: ({ values, revision }) => ({ revision: revision + 1, values, defaults }),
    ...answers,
  });
  const user = renderPage(<SettingsPage />, { url: `/?section=${section}` });
  await screen.findByRole('button', { name: 'Save Settings' });
  return (name) => user.click(screen.getByRole('button', { name }));
}

test('reads a price as people type it, and offers the way back to its default', async () => {
  const press = await open('pricing');
  await fill({ 'Yearly price': '£1,099.50' });
  await press('Save Settings');
  await screen.findByText('The settings have been saved.');
  await press('Use the default (£120)');
  await press('Save Settings');
  await screen.findByRole('button', { name: 'Save Settings' });

  expect(inputsOf(UPDATE)).toEqual([
    {
      section: 'pricing',
      revision: 2,
      values: { ...DEFAULTS.pricing, PLAYER_PRICE_PENCE: 109950 },
    },
    { section: 'pricing', revision: 3, values: DEFAULTS.pricing },
  ]);
});

test('gives the reason beside a wrong value, and sends nothing', async () => {
  const press = await open('pricing');
  await fill({ 'Free trial, in days': 'a month' });
  await press('Save Settings');
  expect(await screen.findByText(/must be a whole number from 1 to 365/)).toBeVisible();
  expect(inputsOf(UPDATE)).toEqual([]);
});

test('asks before raising the privacy version, and keeps the form after a conflict', async () => {
  const press = await open('legal', { [UPDATE]: refusal('Someone else has changed this') });
  await fill({ 'Privacy policy version': '2' });
  await press('Save Settings');
  await screen.findByRole('dialog', { name: /Publish version 2/ });
  expect(inputsOf(UPDATE)).toEqual([]);

  await press('Publish');
  expect(await screen.findByText('Someone else has changed this')).toBeVisible();
  expect(screen.getByLabelText('Privacy policy version')).toHaveValue('2');
});

test('a legal text is previewed as it is typed, with details that are not yet saved', async () => {
  const press = await open('legal');
  await press('Preview the Terms of Service');
  await fill({ 'Legal name': 'Kit Ltd', 'VAT number': '123 456 789' });
  const text = screen.getByRole('textbox', { name: 'Terms of Service' });
  fireEvent.change(text, { target: { value: '## Who we are\n\n{{ operatorDetails }}' } });

  const preview = within(screen.getByRole('region', { name: 'Preview of the Terms of Service' }));
  expect(await preview.findByRole('heading', { name: 'Who we are' })).toBeVisible();
  expect(preview.getByText('Touchline is run by Kit Ltd. VAT number GB123456789.')).toBeVisible();
  expect(inputsOf(UPDATE)).toEqual([]);
});
