import { useCall } from '@touchline/shared/api';
import { useSearchParams } from '@touchline/shared/router';
import { Page, QueryState } from '@touchline/shared/ui';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { storedDraft } from './draft';
import { EnquiryForm } from './enquiry-form';

export default function EnquiryPage() {
  const options = useCall('GET /talent/options');
  const [params] = useSearchParams();
  const [starts, setStarts] = useState(1);

  function startAfresh() {
    storedDraft.discard();
    setStarts(starts + 1);
  }

  return (
    <Page
      title="Make an Enquiry"
      icon={Send}
      subtitle="It is free to ask, and nothing is booked until you both agree."
      width="medium"
    >
      <QueryState query={options} errorMessage="Error getting booking types">
        {({ topics }) => (
          <EnquiryForm
            key={`${starts} ${params.toString()}`}
            onStartAfresh={startAfresh}
            params={params}
            topics={topics}
          />
        )}
      </QueryState>
    </Page>
  );
}
