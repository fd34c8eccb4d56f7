import { and, eq, ilike, inArray, or, sql, type SQL } from 'drizzle-orm';
import { withinDays, type Database, type Input } from '../core';
import { tenants } from '../tenants/tables';
import { users } from '../users/tables';
import { loggedActions } from './logged-actions';
import { auditEvents as events } from './tables';

const MAX_SEARCH_WORDS = 10;

const PEOPLE = [events.actorId, events.subjectId, events.impersonatorId];

async function searchFor(db: Database, text: string) {
  const actions = await loggedActions(db);

  return text.split(/\s+/, MAX_SEARCH_WORDS).map((word) => {
    const pattern = `%${word.replace(/[\\%_]/g, '\\$&')}%`;
    const columns = [users.firstName, users.lastName, users.email, users.handle];
    const people = sql`array(select ${users.id} from ${users}
      where ${or(...columns.map((column) => ilike(column, pattern)))})`;
    const organisations = sql`array(select ${tenants.id} from ${tenants} where ${ilike(tenants.name, pattern)})`;
    const described = actions.filter(({ action, description }) =>
      `${action} ${description}`.toLowerCase().includes(word.toLowerCase()),
    );
    return or(
      inArray(
        events.action,
        described.map(({ action }) => action),
      ),
      ...PEOPLE.map((column) => sql`${column} = any(${people})`),
      sql`${events.tenantId} = any(${organisations})`,
      ilike(sql`${events.details}::text`, pattern),
      eq(events.ipAddress, word),
    );
  });
}

/** The condition on events that a host's search and filters add up to. */
export async function eventFilter(
  db: Database,
  { searchString, action, personId, organisationId, ...days }: Input<'GET /audit/csv'>,
): Promise<SQL | undefined> {
  return and(
    withinDays(events.at, days),
    action ? eq(events.action, action) : undefined,
    personId ? or(...PEOPLE.map((column) => eq(column, personId))) : undefined,
    organisationId ? eq(events.tenantId, organisationId) : undefined,
    ...(searchString ? await searchFor(db, searchString) : []),
  );
}
