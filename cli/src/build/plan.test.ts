import { scratchCheckout } from '../../../platform/testing/scratch-checkout.js';
import { globalSelectorsIn } from './global-selectors';
import { planBuilds } from './plan';

const checkout = scratchCheckout();
afterAll(checkout.remove);

let plans = await planBuilds(checkout.root, checkout.apps);

/** The apps whose version has moved since the last look. */
async function changedApps() {
  const before = plans;
  plans = await planBuilds(checkout.root, checkout.apps);
  return plans
    .filter(({ version }, index) => version !== before[index].version)
    .map(({ app }) => app);
}

test('a new contract, constant, kit component or test changes no version', async () => {
  checkout.edit('shared/contracts/auth/calls.ts', (text) =>
    text.replace(
      'authCalls = {',
      "$&'GET /auth/new': { summary: 'New', input: z.object({}), output: z.null() },",
    ),
  );
  checkout.edit('shared/contracts/constants.ts', (text) => `${text}export const HALF_TIME = 45;`);
  checkout.edit('shared/ui/whistle.module.css', () => '.whistle { color: red }');
  checkout.edit(
    'shared/ui/whistle.tsx',
    () =>
      "import styles from './whistle.module.css'; export const Whistle = () => <b className={styles.whistle} />;",
  );
  checkout.edit('shared/ui/index.ts', (text) => `${text}export { Whistle } from './whistle';`);
  checkout.edit('mfe-auth/src/new.test.ts', () => 'export {};');
  expect(await changedApps()).toEqual([]);
});

test("a change to one remote changes that remote's version alone", async () => {
  checkout.edit('mfe-admin/src/releases/releases-page.tsx', (text) =>
    text.replace('title="Releases"', 'title="Deploys"'),
  );
  expect(await changedApps()).toEqual(['mfe-admin']);
  checkout.edit(
    'mfe-admin/src/releases/releases.module.css',
    (text) => `${text}.changes { color: red }`,
  );
  expect(await changedApps()).toEqual(['mfe-admin']);
});

test("another icon changes that remote's version", async () => {
  checkout.edit('mfe-admin/src/releases/releases-page.tsx', (text) =>
    text.concat("export { Goal as Icon } from 'lucide-react';"),
  );
  await changedApps();
  checkout.edit('mfe-admin/src/releases/releases-page.tsx', (text) =>
    text.replace('Goal as', 'Trophy as'),
  );
  expect(await changedApps()).toEqual(['mfe-admin']);
});

test("an edit inside a singleton, even to what only remotes use, changes the shell's version alone", async () => {
  checkout.edit('shared/api/use-action.ts', (text) =>
    text.replace('onError,\n  });', 'onError, retry: 0 });'),
  );
  expect(await changedApps()).toEqual(['shell']);
});

test("an edit to what only the server runs changes the shell's version", async () => {
  checkout.edit('shell/src/server.tsx', (text) => `${text}export const edited = true;`);
  expect(await changedApps()).toEqual(['shell']);
});

test('a plan records the exports and calls that an app uses, and what the shell offers', () => {
  const { needs } = plans.find(({ app }) => app === 'mfe-auth');
  const { offers } = plans.find(({ app }) => app === 'shell');
  const { version } = offers.singletons['@touchline/shared/session'];
  expect(needs.singletons['@touchline/shared/session']).toMatchObject({
    range: `^${version.replace(/\d+$/, '0')}`,
    exports: expect.arrayContaining(['startSession']),
  });
  expect(needs.singletons['@touchline/shared/session'].exports).not.toContain('switchTenant');
  expect(needs.calls).toContain('POST /auth/login');
  expect(needs.calls).not.toContain('POST /releases/rollback');

  expect(offers.singletons['@touchline/shared/session'].exports).toContain('switchTenant');
});

test("a selector is global unless it names one of the app's own classes", () => {
  const css = `.own_a h1, html:has(.x) .own_b, :is(.own_a, .own_b) > p { color: red }
    @media (width > 1px) { h1, .other, :root, p:not(.own_a) { color: red } }
    @keyframes own_spin { to { rotate: 1turn } }`;
  expect(globalSelectorsIn(Buffer.from(css), 'own_')).toEqual(['h1', '.other', ':root', 'p:not']);
});
