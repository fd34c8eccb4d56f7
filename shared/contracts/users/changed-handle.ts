import * as z from 'zod';
import { handle, tidyHandle } from '../fields/handle';

const REQUIRED = 'Please enter your profile name/handle';

/** What is said when an existing profile is given a handle that is taken or reserved. */
export const PROFILE_NAME_NOT_AVAILABLE = 'Profile name not available';

/** A new handle for an existing profile, whose wording differs from a signup's. */
export const changedHandle = z.string(REQUIRED).overwrite(tidyHandle).min(1, REQUIRED).pipe(handle);
