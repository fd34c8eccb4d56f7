// Written by `npm run generate`. Do not edit.
import kernel from '../kernel';
import billing from '../domains/billing';
import bookings from '../domains/bookings';
import catalogue from '../domains/catalogue';
import clubs from '../domains/clubs';
import identity from '../domains/identity';
import invoices from '../domains/invoices';
import moderation from '../domains/moderation';
import notifications from '../domains/notifications';
import payouts from '../domains/payouts';
import posts from '../domains/posts';
import reports from '../domains/reports';
import requests from '../domains/requests';
import talent from '../domains/talent';
import configuration from '../delivery/configuration';
import document from '../delivery/document';
import health from '../delivery/health';
import launch from '../delivery/launch';
import releases from '../delivery/releases';
import rendering from '../delivery/rendering';
import services from '../delivery/services';

export const modules = [
  kernel,
  billing,
  bookings,
  catalogue,
  clubs,
  identity,
  invoices,
  moderation,
  notifications,
  payouts,
  posts,
  reports,
  requests,
  talent,
  configuration,
  document,
  health,
  launch,
  releases,
  rendering,
  services,
];
