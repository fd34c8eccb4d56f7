import type { TenantStatus } from '@touchline/shared/contracts';
import type { Standing } from '@touchline/shared/contracts/billing/subscription';
import type {
  DashboardFigure,
  DashboardHighlight,
  DashboardTask,
} from '@touchline/shared/contracts/dashboard/calls';
import { defineEvent, defineQuestion, type Caller } from '../../kernel';
import type { Tenant } from './tenants/tables';
import type { User } from './users/tables';

export const tenantCreated = defineEvent<Tenant>('organisation created');
/** An organisation's details have changed, or a host has enabled or disabled it. */
export const tenantChanged = defineEvent<Tenant>('organisation changed');
/** An organisation is about to go. A refusal keeps it. */
export const deletingTenant = defineEvent<Tenant>('deleting an organisation');

/** A person's details, picture or topics have changed. */
export const userChanged = defineEvent<User>('person changed');
/** An account is about to go. A refusal keeps it. */
export const deletingUser = defineEvent<User>('deleting a person');

export interface DashboardPart {
  highlights?: DashboardHighlight[];
  tasks?: DashboardTask[];
  figures?: DashboardFigure[];
}

/** What the caller should do next in a domain, and its figures. */
export const dashboardPart = defineQuestion<Caller, DashboardPart>('dashboard');

/** A person's data for their download, by file name: a function that opens a stored file, or JSON. */
export const personalData = defineQuestion<User, Record<string, unknown>>('personal data');

/** What replies about an organisation say of its subscription. */
type SubscriptionFields = Omit<TenantStatus, 'isOnboarding' | 'needsClubSetup'> & {
  standing: Standing;
};

/** The subscription of each of these organisations, in the order given. */
export const subscriptionsOf = defineQuestion<Tenant[], SubscriptionFields[]>('subscriptions');

/** Whether an organisation is a club that has yet to finish its signup. */
export const needsClubSetup = defineQuestion<Tenant, boolean>('needs club set-up');
