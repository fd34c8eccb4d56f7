import { getTableName, sql } from 'drizzle-orm';
import { readdirSync } from 'node:fs';
import { startGoogle } from '../../sandbox/src/google';
import { startPayingSite } from '../../sandbox/src/stripe/testing/start-paying-site';
import { rateLimitWindows } from './kernel/rate-limits/tables';
import { auditEvents } from './kernel/tables';
import { modules } from './operations/modules';
import { resetAfterEach } from './testing/reset-after-each';

const routes = modules.flatMap((each) => each.routes);
const entries = {};
for (const file of readdirSync(new URL('.', import.meta.url), { recursive: true })) {
  if (/.\/testing\/isolation\.ts$/.test(file))
    Object.assign(entries, (await import(`./${file}`)).default);
}

// Some calls succeed only with Stripe or Google behind them.
const google = await startGoogle();
afterAll(() => google.close());
const site = await startPayingSite(google.env);
const { db } = site;

const PRIVATE = { phone: '+447400555111', dateOfBirth: '1971-11-23' };
const club = await site.club(PRIVATE);
const victims = {
  club,
  member: await site.member(club, PRIVATE),
  player: await site.player(PRIVATE),
  company: await site.company(PRIVATE),
};
const secrets = [
  ...Object.values(PRIVATE),
  ...Object.values(victims).map(({ user }) => user.email),
  '$argon2',
];
const host = await site.host();

await resetAfterEach(site);
// A webhook must not arrive in the middle of the next test.
afterEach(() => site.standIn.catchUp());

/** Another browser in the same session, so that no test changes the token of the next. */
const copyOf = ({ user, tenant, token, cookies }) =>
  Object.assign(site.visitor(), { user, tenant, token, cookies: { ...cookies } });
const gatherPeople = () => ({
  site,
  ...Object.fromEntries(
    Object.entries({ ...victims, host }).map(([name, person]) => [name, copyOf(person)]),
  ),
});

/** A refused call is meant to be counted and recorded. */
const LOGS = [auditEvents, rateLimitWindows].map(getTableName);
const { rows: tables } = await db.executeSql(
  `select tablename from pg_tables where schemaname = 'public'`,
);
const EVERY_ROW = tables
  .filter(({ tablename }) => !LOGS.includes(tablename))
  .map(({ tablename }) => `select '${tablename} ' || r::text as row from "${tablename}" r`)
  .join(' union all ');

const snapshot = async () =>
  new Set((await db.execute(sql.raw(EVERY_ROW))).rows.map(({ row }) => row));
const missingFrom = (rows, others) => [...rows].filter((row) => !others.has(row));

function expectSuccess({ http, messages, data, gives }) {
  expect({ rightfulCaller: http === 200 ? 'served' : [http, messages] }).toEqual({
    rightfulCaller: 'served',
  });
  if (gives) expect(data).toMatchObject(gives);
}

it('has an entry for every route, and a route for every entry', () => {
  const [routed, entered] = [
    new Set(routes.map(({ name }) => name)),
    new Set(Object.keys(entries)),
  ];
  expect({ noEntry: missingFrom(routed, entered), noRoute: missingFrom(entered, routed) }).toEqual({
    noEntry: [],
    noRoute: [],
  });
});

describe.each(routes.filter(({ name }) => entries[name]))('$name', ({ name, access, contract }) => {
  const entry = entries[name];
  const send = (browser, input) => browser.send(name, input, { files: entry.files });

  /** Who must be turned away, and with which HTTP codes. */
  function strangers(people, intruder) {
    const signedOut = [
      'signed out',
      site.visitor(),
      access === 'public' ? [400, 401, 403, 404] : [401],
    ];
    const standardUser = ['a Standard User', people.member, [401, 403]];
    const otherTenant = ['another organisation', intruder, [400, 401, 403, 404, 409]];
    return [
      ...(access !== 'public' || entry.isTheirs ? [signedOut] : []),
      ...(['administrator', 'host', 'deployer'].includes(access) ? [standardUser] : []),
      ...(['host', 'deployer'].includes(access)
        ? [['an Administrator', people.club, [401, 403]]]
        : []),
      ...(entry.isTheirs ? [otherTenant] : []),
    ];
  }

  /** Makes the call as someone who may, and gives the reply and what its data must match. */
  async function callRightfully(people, input, intruder) {
    const { rightful } = entry;
    const usual =
      { host: people.host, deployer: site.deployer() }[access] ??
      (entry.isTheirs ? site.visitor() : intruder);
    const changes =
      typeof rightful === 'function'
        ? await rightful(people, input)
        : rightful && { by: people[rightful] };
    const call = { by: usual, input, ...changes };
    return { ...(await send(call.by, call.input)), gives: call.gives };
  }

  it('serves the rightful caller, and gives strangers no data and no way to change any', async () => {
    const people = gatherPeople();
    expect(access).toBe(entry.access);
    const othersRows = await snapshot();
    const intruder = await site[entry.as]();
    const input =
      typeof entry.input === 'function' ? await entry.input(people, intruder) : entry.input;
    // Otherwise a refusal would prove nothing about who is asking.
    expect(contract.input.safeParse(input).error).toBeUndefined();

    const before = await snapshot();
    for (const [who, browser, codes] of strangers(people, intruder)) {
      const { http, data } = await send(browser, input);
      expect({ who, http, data }).toEqual({
        who,
        http: codes.includes(http) ? http : codes,
        data: null,
      });
    }
    const after = await snapshot();
    expect([...missingFrom(before, after), ...missingFrom(after, before)]).toEqual([]);

    if (!entry.isTheirs) {
      const reply = await send(intruder, input);
      expect(reply.http).toBeLessThan(500);
      expect(secrets.filter((secret) => reply.bytes.includes(secret))).toEqual([]);
      expect(missingFrom(othersRows, await snapshot()).filter((row) => before.has(row))).toEqual(
        [],
      );
      if (!entry.rightful) return expectSuccess(reply);
    }
    expectSuccess(await callRightfully(people, input, intruder));
  });
});
