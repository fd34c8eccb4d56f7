import { useCall } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { Alert } from '@touchline/shared/ui';

export function PaymentProblemsAlert() {
  const { data } = useCall('GET /paymentProblems/summary', {}, { staleTime: 0 });
  if (!data?.openProblems) return null;
  return (
    <Alert
      tone="warning"
      messages={`Card payments have ${countOf(data.openProblems, 'problem')} to look into.`}
    >
      <Link to={paths.adminPayments}>See what to do</Link>
    </Alert>
  );
}
