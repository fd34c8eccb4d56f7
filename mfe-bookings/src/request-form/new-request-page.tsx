import { useCall } from '@touchline/shared/api';
import { useSearchParams } from '@touchline/shared/router';
import { Page, QueryState } from '@touchline/shared/ui';
import { Megaphone } from 'lucide-react';
import { RequestForm } from './request-form';

export default function NewRequestPage() {
  const options = useCall('GET /talent/options');
  const [params] = useSearchParams();

  return (
    <Page
      title="Ask for Offers"
      icon={Megaphone}
      subtitle="Describe the job, and players name their price. It is free, and nothing is booked until you accept."
      width="medium"
    >
      <QueryState query={options} errorMessage="Error getting booking types">
        {(loaded) => <RequestForm key={params.toString()} params={params} options={loaded} />}
      </QueryState>
    </Page>
  );
}
