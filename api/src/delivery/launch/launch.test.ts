import { DAY } from '@touchline/shared/contracts';
import { startTestSite } from '../../testing';
import { recordBackup } from '.';
import { launchFacts } from './tables';

const REFUSED = { problem: 'It refused the password.', remedy: 'Check SMTP_URL.' };
let answer;

const site = await startTestSite({}, { tryServices: () => answer });
const host = await site.host();

const steps = async () => (await host.call('GET /launch/checklist')).steps;
const stepOf = async (id) => (await steps()).find((step) => step.id === id);
const toDo = async () => (await steps()).filter(({ isDone }) => !isDone).map(({ id }) => id);
const save = (section, values) => host.call('POST /settings/update', { section, values });
const declare = (id, isMade = true) => host.send('POST /launch/declare', { id, isMade });

afterEach(async () => {
  await site.db.delete(launchFacts);
  for (const section of ['general', 'pricing', 'timers', 'marketing', 'legal']) {
    await save(section, (await host.call('GET /settings/get', { section })).defaults);
  }
});

function tryWith(findings) {
  answer = findings;
  return host.call('POST /launch/tryServices');
}

test('a new site has everything to do, and each step ends when it is taken', async () => {
  expect(await toDo()).toEqual([
    'company',
    'support',
    'terms',
    'privacy',
    'figures',
    'services',
    'backup',
  ]);
  await save('legal', {
    OPERATOR_NAME: 'Example Ltd',
    TERMS_TEXT: `${site.settings.TERMS_TEXT} More.`,
  });
  expect(await toDo()).toEqual(expect.arrayContaining(['company', 'terms']));

  await save('legal', {
    OPERATOR_ADDRESS: '1 High Street',
    TERMS_TEXT: 'Final.',
    PRIVACY_POLICY_URL: 'https://example.com/privacy',
  });
  await save('general', { SUPPORT_EMAIL: 'help@example.com' });
  await save('marketing', { FIGURE_SOURCES: 'Our survey, 2026' });
  await tryWith([{ service: 'Mail', faults: [] }]);
  await recordBackup(site.db, site.clock.now());
  expect(await toDo()).toEqual([]);
});

test('a service that is not set up can be gone without, but not one that fails', async () => {
  await tryWith([
    { service: 'Mail', faults: [REFUSED] },
    { service: 'Google', skipped: 'GOOGLE_CLIENT_ID is not set', faults: [] },
  ]);
  expect(await stepOf('service:Mail')).toMatchObject({
    isDone: false,
    notes: Object.values(REFUSED),
  });
  expect(await toDo()).toContain('service:Google');
  expect([(await declare('service:Mail')).http, (await declare('service:Google')).http]).toEqual([
    404, 200,
  ]);
  expect(await toDo()).not.toContain('service:Google');

  await tryWith([{ service: 'Google', faults: [REFUSED] }]);
  expect(await toDo()).toContain('service:Google');
});

test('the checklist answers while a service is being tried, and forgets a try whose settings changed', async () => {
  let finish;
  const trying = tryWith(new Promise((resolve) => (finish = resolve)));
  expect(await toDo()).toContain('services');
  finish([{ service: 'Stripe', faults: [] }]);
  await trying;
  expect(await toDo()).not.toContain('services');

  await save('pricing', { BOOKING_PAYMENTS: true });
  expect((await stepOf('services')).notes[0]).toMatch(/have changed/);
});

test('a backup counts for a week, and a declaration until it is taken back', async () => {
  await recordBackup(site.db, site.clock.after(-8 * DAY));
  expect(await stepOf('backup')).toMatchObject({
    isDone: false,
    notes: [expect.stringMatching(/last was made/), expect.stringMatching(/touchline backup/)],
  });
  await declare('backup');
  await declare('backup');
  expect(await toDo()).not.toContain('backup');
  await declare('backup', false);
  expect(await toDo()).toContain('backup');
});

test('the draft texts state the rules that are in force', async () => {
  await save('timers', { FREE_CANCELLATION_DAYS: 1, LATE_CANCELLATION_PERCENT: 25 });
  const read = async (text) => (await site.visitor().call('GET /legal/get', { text })).markdown;
  const [terms, privacy] = [await read('terms'), await read('privacy')];

  expect(terms).toMatch(/cancels 1 day or more before the start.*owes 25% of the fee/);
  expect(privacy).toContain('for 6 years');
  expect(terms + privacy).not.toContain('{{');
});
