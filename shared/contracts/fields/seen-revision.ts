import * as z from 'zod';

/** The revision of a record that its editor was shown. If it has moved on, the call is a conflict. */
export const revision = z.int32().optional();
