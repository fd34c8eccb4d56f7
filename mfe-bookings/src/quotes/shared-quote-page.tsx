import { useCall } from '@touchline/shared/api';
import { formatDateTime } from '@touchline/shared/contracts';
import { useParams } from '@touchline/shared/router';
import { Page, QueryState } from '@touchline/shared/ui';
import { PrintButton } from './print-button';
import { QuoteSheet } from './quote-sheet';

export default function SharedQuotePage() {
  const { key = '' } = useParams();
  const query = useCall('GET /quotes/shared', { key });
  const { data } = query;

  return (
    <Page
      title="Quote"
      subtitle={data && `Shared with you to read, until ${formatDateTime(data.sharedUntil)}.`}
      width="medium"
      actions={data && <PrintButton />}
    >
      <QueryState query={query} errorMessage="Error getting the quote">
        {(quote) => <QuoteSheet quote={quote} />}
      </QueryState>
    </Page>
  );
}
