import { TextField } from '@touchline/shared/forms';
import * as z from 'zod';

/** The form before something that cannot be undone, so that a stray click is not enough. */
export function typedConfirmation(word: string) {
  const label = `Type ${word} to confirm`;
  return {
    schema: z.object({
      typed: z
        .string()
        .trim()
        .toLowerCase()
        .refine((typed) => typed === word, label),
    }),
    initial: { typed: '' },
    fields: <TextField name="typed" label={label} autoComplete="off" />,
  };
}
