// Nothing here loads zod. Schemas have their own paths, such as `contracts/auth/login`.
export type { CallInput, CallName, CallOutput } from './calls';
export * from './constants';
export * from './enumerations';
export * from './formats';
export * from './reply';
export * from './route';
export * from './subscription-expiry';
export type { TenantStatus } from './tenants/tenant-status';
export type * from './token-claims';
