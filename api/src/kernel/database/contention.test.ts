import { sql } from 'drizzle-orm';
import { join } from '../../domains/clubs/testing/squads';
import { startTestSite } from '../../testing';
import { isOutage } from '../is-outage';
import { applyMigrations } from './migrate';
import { isDeadlock } from './results';

// PGlite has one connection.
const onPostgres = process.env.TEST_DATABASE_URL ? it : it.skip;

const site = await startTestSite();
const { db } = site.context;
afterEach(() => jest.restoreAllMocks());

const lock = (key) => db.execute(sql`select pg_advisory_xact_lock(${key})`);
const timeouts = async () => {
  const { rows } = await db.executeSql(`select current_setting('lock_timeout') as lock,
    current_setting('statement_timeout') as statement,
    current_setting('idle_in_transaction_session_timeout') as idle`);
  return Object.values(rows[0]);
};

const holdLock = (key) =>
  new Promise((isHeld) => {
    const ended = db.transaction(async () => {
      await lock(key);
      await new Promise((end) => isHeld({ release: () => (end(), ended) }));
    });
  });

/** Two transactions that each take one lock and then want the other's. */
function deadlock(work) {
  let holders = 0;
  let proceed;
  const bothHold = new Promise((resolve) => (proceed = resolve));
  const cross = (first, second) =>
    db.transaction(async () => {
      await lock(first);
      await work();
      if (++holders === 2) proceed();
      await bothHold;
      await db.transaction(() => lock(second));
    });
  return Promise.allSettled([cross(1, 2), cross(2, 1)]);
}

onPostgres('runs the loser of a deadlock again, and calls back once for each commit', async () => {
  const committed = jest.fn();
  const work = jest.fn(() => db.afterCommit(committed));
  expect((await deadlock(work)).map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled']);
  expect([work.mock.calls.length, committed.mock.calls.length]).toEqual([3, 2]);
});

onPostgres('does not run again a transaction that must run once', async () => {
  const work = jest.fn(() => db.runOnceUntimed());
  const outcomes = await deadlock(work);
  const failures = outcomes.flatMap(({ reason }) => reason ?? []);
  expect(work).toHaveBeenCalledTimes(2);
  expect([failures.map(isDeadlock), failures.map(isOutage)]).toEqual([[true], [true]]);
});

onPostgres('tries three times for a lock, and then reports an outage', async () => {
  const holder = await holdLock(4);
  const work = jest.fn(() => db.executeSql("set local lock_timeout = '10ms'").then(() => lock(4)));
  const error = await db.transaction(work).catch((reason) => reason);
  await holder.release();
  expect([work.mock.calls.length, isOutage(error)]).toEqual([3, true]);
});

onPostgres('limits every transaction but one that migrates', async () => {
  const migrating = () => applyMigrations(db).then(timeouts);
  expect(await db.transaction(migrating)).toEqual(['0', '0', '0']);
  expect(await db.transaction(timeouts)).toEqual(['5s', '30s', '10s']);
});

onPostgres('answers a query while more transactions than connections wait for a lock', async () => {
  const holder = await holdLock(3);
  const waiters = Array.from({ length: 20 }, () => db.transaction(() => lock(3)));
  await site.visitor().call('GET /releases/withdrawn');
  await holder.release();
  await expect(Promise.all(waiters)).resolves.toHaveLength(20);
});

const transferring = async (owner) => {
  const { user } = await site.member(owner);
  return [owner, 'POST /tenants/transferOwnership', { userId: user.id }];
};
const removingMember = async (owner) => {
  const member = await site.member(owner);
  return [member, 'DELETE /users/deleteUser', { id: member.user.id }];
};
const removingPlayer = async (owner) => {
  const player = await site.player();
  return [player, 'POST /clubs/removePlayer', { id: await join(owner, player) }];
};

onPostgres.each([
  ['transfers ownership', transferring],
  ['removes a member', removingMember],
  ['removes a player', removingPlayer],
])('never deadlocks when an owner %s during a deletion', async (_, prepare) => {
  const errors = [];
  const { transaction } = db;
  jest.spyOn(db, 'transaction').mockImplementation((work) =>
    transaction(async (handle) => {
      try {
        return await work(handle);
      } catch (error) {
        errors.push(error);
        throw error;
      }
    }),
  );
  for (let round = 0; round < 4; round++) {
    const owner = await site.club();
    const [leaver, call, input] = await prepare(owner);
    const replies = await Promise.all([
      owner.send(call, input),
      leaver.send('DELETE /users/deleteMyAccount'),
    ]);
    expect(replies.filter(({ http }) => http >= 500)).toEqual([]);
  }
  expect(errors.filter(isDeadlock)).toEqual([]);
});
