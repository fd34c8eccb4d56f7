import * as z from 'zod';

/** A row's id: whatever fits a positive PostgreSQL integer. */
export const id = z.int32().positive();

/** An input that names one row by its id. */
export const byId = z.object({ id });

/** An input that names one row by its guid. */
export const byGuid = z.object({ guid: z.guid() });
