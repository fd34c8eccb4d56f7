import type { Seeder } from './logins';

export const seedPosts: Seeder = () => Promise.resolve();
