import { openInMemory } from './test-database';

const rowsOf = async (db, text) => (await db.executeSql(text)).rows;

async function describeFresh() {
  const db = await openInMemory();
  const [state] = await rowsOf(
    db,
    `select (select json_agg(sports) from sports) as sports,
      (select count(*)::int from pgboss.job) as jobs,
      (select count(*)::int from pg_constraint where conname = 'left_behind') as constraints,
      nextval(pg_get_serial_sequence('users', 'id'))::int as "nextUserId",
      current_setting('enable_seqscan') as setting`,
  );
  await db.close();
  return state;
}

const fresh = await describeFresh();

it.each([
  ['changed rows', `update sports set name = name || ' (left behind)'`],
  ['deleted rows', 'delete from sports'],
  ['a waiting job', `insert into pgboss.job (name) values ('mail')`],
  ['a used id', `select nextval(pg_get_serial_sequence('users', 'id'))`],
  ['a setting', 'set enable_seqscan = off'],
  ['a changed schema', 'alter table sports add constraint left_behind check (true)'],
])('leaves no trace of %s in the next database', async (_, change) => {
  const db = await openInMemory();
  await db.executeSql(change);
  await db.close();

  expect(fresh).toMatchObject({ sports: expect.any(Array), jobs: 0, nextUserId: 1 });
  expect(await describeFresh()).toEqual(fresh);
});

it('keeps apart two databases that are open at once', async () => {
  const [one, other] = [await openInMemory(), await openInMemory()];
  await one.executeSql('delete from sports');
  expect(await rowsOf(other, 'select from sports')).toHaveLength(fresh.sports.length);
  await Promise.all([one.close(), other.close()]);
});

it('refuses a query once it is closed', async () => {
  const db = await openInMemory();
  await db.close();
  await expect(db.executeSql('select 1')).rejects.toThrow('closed');
});
