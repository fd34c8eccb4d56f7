import { and, eq } from 'drizzle-orm';
import { found, listPage, route, type Caller, type Route } from '../core';
import { operationsOn, type ReferenceList } from './operations';

/** The calls of a plain list. Anyone may read its enabled entries; only a host sees or changes more. */
export function referenceListRoutes(list: ReferenceList): Route[] {
  const { path, noun } = list;
  const { table, create, update, move, remove } = operationsOn(list);
  const visibleTo = (caller?: Caller) =>
    caller?.user.isHost ? undefined : eq(table.enabled, true);

  return [
    route(`POST ${path}/list`, {
      access: 'public',
      handle: ({ input, caller }, { db }) =>
        listPage(db, db.select().from(table).$dynamic(), input, {
          where: visibleTo(caller),
          sort: { Order: table.order, Name: table.name },
          key: table.id,
          search: [table.name],
          filters: { enabled: table.enabled },
        }),
    }),
    route(`GET ${path}/get`, {
      access: 'public',
      handle: async ({ input, caller }, { db }) =>
        found(
          await db
            .select()
            .from(table)
            .where(and(eq(table.id, input.id), visibleTo(caller))),
          noun,
        ),
    }),
    route(`POST ${path}/create`, {
      access: 'host',
      handle: ({ input }, { db }) => create(db, input),
    }),
    route(`POST ${path}/update`, {
      access: 'host',
      handle: ({ input: { id, ...draft } }, { db }) => update(db, id, draft),
    }),
    route(`POST ${path}/upsert`, {
      access: 'host',
      handle: ({ input: { id, ...draft } }, { db }) =>
        id ? update(db, id, draft) : create(db, draft),
    }),
    route(`POST ${path}/setEnabled`, {
      access: 'host',
      handle: ({ input }, { db }) => update(db, input.id, { enabled: input.value }),
    }),
    route(`POST ${path}/changeorder`, {
      access: 'host',
      handle: ({ input }, { db }) =>
        move(db, input.id, (order) => order + (input.direction === 'up' ? -1 : 1)),
    }),
    route(`POST ${path}/moveOrderToIndex`, {
      access: 'host',
      handle: ({ input }, { db }) => move(db, input.id, () => input.index),
    }),
    ...([`POST ${path}/deleteAndReorder`, `DELETE ${path}/delete`] as const).map((name) =>
      route(name, { access: 'host', handle: ({ input }, { db }) => remove(db, input.id) }),
    ),
  ];
}
