import { useAction } from '@touchline/shared/api';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import type { Action } from '@touchline/shared/contracts/bookings/transitions';
import { Field, Textarea } from '@touchline/shared/ui';
import { useState } from 'react';
import { useIsAdministrator } from './use-is-administrator';

/** Asks a player who has not said how they are paid, at the steps that can lead to a booking. */
export function usePaymentDetailsField({ lacksPaymentDetails }: Thread, action: Action) {
  const isAdministrator = useIsAdministrator();
  // Held, so that the field stays if saving it works and the step is then refused.
  const [isAsked] = useState(
    lacksPaymentDetails && isAdministrator && (action === 'accept' || action === 'counter'),
  );
  const [paymentDetails, setPaymentDetails] = useState('');
  const saving = useAction('POST /earnings/savePaymentDetails');

  return {
    field: isAsked && (
      <Field
        label="Your payment details"
        hint="The business pays you directly, and sees these once it is booked. Such as your account name, sort code and account number."
        optional
      >
        <Textarea
          rows={3}
          value={paymentDetails}
          onChange={({ target }) => setPaymentDetails(target.value)}
        />
      </Field>
    ),
    /** The call that saves them, while it is under way or if it has failed. */
    saving: saving.isPending || saving.error ? saving : undefined,
    saveThen(next: () => void) {
      saving.reset();
      if (paymentDetails.trim()) saving.mutate({ paymentDetails }, { onSuccess: next });
      else next();
    },
  };
}
