import * as z from 'zod';
import { requiredLine } from '../fields/name';

/** What a host gives before acting as someone else. */
export const impersonationForm = z.object({ reason: requiredLine('Please give a reason') });
