// What a domain builds on. Table files import `database/columns` instead, which drizzle-kit can load.
export { audit } from '../audit/audit';
export type { Database } from '../database/database';
export { listPage } from '../database/list-page';
export { isUniqueViolation, only } from '../database/results';
export { defineMail } from '../mail/template';
export { countAgainstLimit } from '../rate-limits/rate-limit';
export type { Settings } from '../settings/read-settings';
export type { Caller } from './caller';
export type { Clock } from './clock';
export type { Context } from './context';
export { defineDomain } from './domain';
export type { DashboardPart } from './domain-hooks';
export { found, Refusal } from './refusal';
export { refuseIfStale } from './refuse-if-stale';
export { route, type Call, type Exchange, type Input, type Route, type Upload } from './route';
export { hashSecret, isSameSecret, newSecret } from './secrets';
export { validate } from './validate';
