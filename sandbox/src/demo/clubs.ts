import type { Seeder } from './logins';

export const seedClubs: Seeder = () => Promise.resolve();
