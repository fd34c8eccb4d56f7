import * as z from 'zod';
import { MAX_FIELD_LENGTH } from '../constants';

const NO_CODE = 'Please enter the code';

/** An authenticator's code or a recovery code, however it is spaced. */
export const twoStepCode = z
  .string(NO_CODE)
  .overwrite((typed) =>
    typed
      .normalize('NFKC')
      .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
      .toUpperCase(),
  )
  .min(1, NO_CODE)
  .max(MAX_FIELD_LENGTH);

/** A form that asks for nothing but the code. */
export const byTwoStepCode = z.object({ code: twoStepCode });
