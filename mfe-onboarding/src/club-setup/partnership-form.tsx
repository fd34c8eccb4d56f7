import { useAction, useCall } from '@touchline/shared/api';
import { formatDate, UserRole } from '@touchline/shared/contracts';
import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import * as paths from '@touchline/shared/contracts/paths';
import { useSearchParams } from '@touchline/shared/router';
import { useSignedInUser } from '@touchline/shared/session';
import {
  Alert,
  AlertArea,
  Button,
  Cluster,
  errorAlert,
  QueryState,
  RadioCards,
  Text,
} from '@touchline/shared/ui';
import { useState, type ReactNode } from 'react';
import type { Club } from './club';
import { describeOptions } from './describe-options';

interface PartnershipFormProps {
  club: Club;
  returnPath: typeof paths.clubSetup | typeof paths.partnership;
  submitText: string;
  onSaved?: () => void;
  /** Sits beside the submit button. */
  children?: ReactNode;
}

function consequenceOf(chosen: PartnershipOption, { option, next }: Club): string | undefined {
  if (chosen === option) return undefined;
  if (option === 1) {
    const when = next ? `on ${formatDate(next.from)}, ` : '';
    return `Option ${chosen} starts ${when}when the year you have paid for ends. Your players then pay for themselves.`;
  }
  if (chosen === 1) {
    return `Your players keep their present share until they agree to ${formatShare(1)}. To pay for only some of them, first leave the others out on the Squad page.`;
  }
  return chosen < option
    ? `Anyone already in your squad keeps their present share until they agree to ${formatShare(chosen)}.`
    : `Your share of new bookings drops to ${formatShare(chosen)} at once. Raising it again needs each player's consent.`;
}

export function PartnershipForm(props: PartnershipFormProps) {
  const { club, returnPath, submitText, onSaved, children } = props;
  const mayChange = useSignedInUser().userRole === UserRole.Administrator;
  const subscription = useCall('GET /payments/getSubscription');
  const [query, setQuery] = useSearchParams();
  const leftCheckout = query.get('checkout') === 'unfinished' && club.option !== 1;
  const [picked, setPicked] = useState<PartnershipOption | undefined>(leftCheckout ? 1 : undefined);
  const save = useAction('POST /clubs/setPartnershipOption', {
    onSuccess: onSaved,
  });
  const checkout = useAction('POST /payments/createCheckoutSession', {
    onSuccess: ({ url }) => {
      // The browser's Back button then returns to the same address as the checkout's own link.
      setQuery({ checkout: 'unfinished' }, { replace: true });
      location.assign(url);
    },
  });

  const option = picked ?? club.next?.option ?? club.option;
  const needsPayment = option === 1 && club.option !== 1;
  // A club that is still being set up has no squad to affect.
  const isNew = returnPath === paths.clubSetup && club.option !== 1;
  const consequence = isNew ? undefined : consequenceOf(option, club);

  return (
    <QueryState query={subscription} errorMessage="Error getting subscription status">
      {({ seatPence, takesPayments }) => (
        <>
          <AlertArea
            alert={
              errorAlert(save.error ?? checkout.error, 'Error changing your option') ??
              (save.isSuccess && { tone: 'success', messages: 'Your choice is saved.' })
            }
          />
          {leftCheckout && needsPayment && checkout.isIdle && (
            <Alert
              tone="warning"
              title="Payment not completed"
              messages={`Option 1 starts once it is paid for. Until then your club is on option ${club.option}.`}
            />
          )}
          <RadioCards<PartnershipOption>
            label="Partnership option"
            min={480}
            options={describeOptions(seatPence, takesPayments).map((each) =>
              mayChange ? each : { ...each, disabled: true },
            )}
            value={option}
            onChange={(value) => {
              setPicked(value);
              save.reset();
              checkout.reset();
            }}
          />
          {consequence && <Alert tone="info" messages={consequence} />}
          {mayChange ? (
            <Cluster>
              <Button
                busy={save.isPending || checkout.isPending}
                onClick={() =>
                  needsPayment ? checkout.mutate({ returnPath }) : save.mutate({ option })
                }
              >
                {needsPayment ? 'Continue to payment' : submitText}
              </Button>
              {children}
            </Cluster>
          ) : (
            <Text muted>Only an Administrator can change the option.</Text>
          )}
        </>
      )}
    </QueryState>
  );
}
