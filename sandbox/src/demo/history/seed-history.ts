import type { Seeder } from '../logins';
import { addDropouts, addBusinesses, backdateAthletes } from './accounts';
import { addComplaints } from './complaints';
import { addEmptySearches } from './empty-searches';
import { addPastEnquiries } from './enquiries';

/** Gives the site a fictional past, so that the host has reports to read and something to moderate. */
export const seedHistory: Seeder = async (context, { club }) => {
  const athletes = await backdateAthletes(context, club.tenant.id);
  await addDropouts(context);
  const businesses = await addBusinesses(context);
  await addPastEnquiries(context, athletes, businesses);
  await addEmptySearches(context);
  await addComplaints(context, businesses);
};
