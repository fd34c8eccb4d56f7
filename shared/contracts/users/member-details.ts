import * as z from 'zod';
import { UserRole } from '../enumerations';
import { id } from '../fields/id';

/** A role in an organisation. */
export const userRole = z.enum(UserRole, 'User role is required');

/** What an Administrator may change about a member. */
export const memberDetails = z.object({ id, userRole, loginEnabled: z.boolean() });
