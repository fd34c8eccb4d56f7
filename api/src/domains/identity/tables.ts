// The tables that other domains may refer to and read.
export { sessions } from './auth/tables';
export { tenants } from './tenants/tables';
export { memberships, ownedByUser, userBookingTypes, users } from './users/tables';
