import * as z from 'zod';
import { agreements } from '../fields/agreements';
import { firstName, lastName } from '../fields/name';

/** What a newcomer gives on accepting an invitation, apart from how they will sign in. */
export const acceptance = z.object({ firstName, lastName, ...agreements });
export type Acceptance = z.output<typeof acceptance>;
