import type { Seeder } from './logins';

export const seedAthletes: Seeder = () => Promise.resolve();
