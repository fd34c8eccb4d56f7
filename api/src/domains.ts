import audit from './audit';
import auth from './auth';
import billing from './billing';
import bookingTypes from './booking-types';
import bookings from './bookings';
import clubs from './clubs';
import configuration from './configuration';
import type { Domain } from './core/domain';
import dashboard from './dashboard';
import document from './document';
import invitations from './invitations';
import mail from './mail';
import media from './media';
import moderation from './moderation';
import places from './places';
import posts from './posts';
import privacy from './privacy';
import rateLimits from './rate-limits';
import referenceLists from './reference-lists';
import releases from './releases';
import reports from './reports';
import settings from './settings';
import talent from './talent';
import tenants from './tenants';
import users from './users';

export const domains: Domain[] = [
  audit,
  auth,
  billing,
  bookingTypes,
  bookings,
  clubs,
  configuration,
  dashboard,
  document,
  invitations,
  mail,
  media,
  moderation,
  places,
  posts,
  privacy,
  rateLimits,
  referenceLists,
  releases,
  reports,
  settings,
  talent,
  tenants,
  users,
];
