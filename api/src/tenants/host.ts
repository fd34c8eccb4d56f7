import { DAY } from '@touchline/shared/contracts';
import { sql } from 'drizzle-orm';
import { audit, listPage, Refusal, route, type Caller, type Context, type Input } from '../core';
import { getUser } from '../users/find-user';
import { addOrganisation } from './add-organisation';
import { deleteTenant } from './delete-tenant';
import { describeTenant, getTenant, selectTenants } from './find-tenant';
import { tenants, type Tenant } from './tables';
import { updateTenant } from './update-tenant';

async function create(context: Context, caller: Caller, input: Input<'POST /tenants/create'>) {
  const { ownerId, ...details } = input;
  const owner = await getUser(context.db, ownerId ?? caller.user.id);
  return addOrganisation(context, caller, owner.id, details);
}

function change(context: Context, caller: Caller, id: number, changes: Partial<Tenant>) {
  return context.db.transaction(async (db) => {
    await updateTenant(context, id, changes);
    const details = { fields: Object.keys(changes) };
    await audit(context, 'tenant.updated', caller, { tenantId: id, details });
    return getTenant(db, id);
  });
}

async function remove(context: Context, caller: Caller, key: number | string) {
  const tenant = await getTenant(context.db, key);
  refuseOwn(caller, tenant.id);
  await deleteTenant(context, caller, tenant);
}

/** A host who shut themselves out could only be let back in through the database. */
function refuseOwn(caller: Caller, id: number): void {
  if (id === caller.tenant.id) {
    throw new Refusal('invalid', 'You cannot disable or delete your current organisation here.');
  }
}

export const hostRoutes = [
  route('POST /tenants/list', {
    access: 'host',
    async handle({ input }, { db }) {
      const { list, totalCount } = await listPage(db, selectTenants(db), input, {
        sort: { Name: sql`lower(${tenants.name})`, CreatedDate: tenants.createdAt },
        key: tenants.id,
        search: [tenants.name, tenants.email, tenants.contactName],
        filters: { tenantAccountType: tenants.tenantAccountType, enabled: tenants.enabled },
      });
      return { list: list.map(describeTenant), totalCount };
    },
  }),

  route('POST /tenants/create', {
    access: 'host',
    handle: ({ input, caller }, context) => create(context, caller, input),
  }),

  route('POST /tenants/update', {
    access: 'host',
    handle: ({ input: { id, ...details }, caller }, context) =>
      change(context, caller, id, details),
  }),

  route('POST /tenants/upsert', {
    access: 'host',
    handle: ({ input: { id, ownerId, tenantAccountType, ...details }, caller }, context) =>
      id
        ? change(context, caller, id, details)
        : create(context, caller, { ...details, ownerId, tenantAccountType }),
  }),

  route('POST /tenants/setIsTrialing', {
    access: 'host',
    handle({ input: { id, value }, caller }, context) {
      const trialEndDate = value ? context.clock.after(context.settings.TRIAL_DAYS * DAY) : null;
      return change(context, caller, id, { isTrialing: value, trialEndDate });
    },
  }),

  route('POST /tenants/setEnabled', {
    access: 'host',
    handle({ input: { id, value }, caller }, context) {
      if (!value) refuseOwn(caller, id);
      return change(context, caller, id, { enabled: value });
    },
  }),

  route('POST /tenants/setSendingEmailsEnabled', {
    access: 'host',
    handle: ({ input: { id, value }, caller }, context) =>
      change(context, caller, id, { sendingEmailsEnabled: value }),
  }),

  route('DELETE /tenants/delete', {
    access: 'host',
    handle: ({ input, caller }, context) => remove(context, caller, input.id),
  }),

  route('DELETE /tenants/deletebyguid', {
    access: 'host',
    handle: ({ input, caller }, context) => remove(context, caller, input.guid),
  }),
];
