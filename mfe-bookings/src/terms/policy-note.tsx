import { useCall } from '@touchline/shared/api';
import type { CancellationPolicy } from '@touchline/shared/contracts/bookings/cancellation';
import { describePolicy } from '@touchline/shared/contracts/bookings/describe-extras';
import { Text } from '@touchline/shared/ui';

/** The policy that a new enquiry gets. Send it as the terms' `cancellation`, to be sure of it. */
export const useSitePolicy = () => useCall('GET /enquiries/cancellationPolicy').data;

export function PolicyNote({ policy }: { policy: CancellationPolicy | undefined }) {
  if (!policy) return null;
  return (
    <Text muted small>
      <strong>Cancelling a booking.</strong> {describePolicy(policy)}. If the player cancels,
      nothing is owed.
    </Text>
  );
}
