import type { Database } from '../core';

/** The live shell's package version. */
export const liveClientVersion: (db: Database) => Promise<string> = () => Promise.resolve('0.0.3');
