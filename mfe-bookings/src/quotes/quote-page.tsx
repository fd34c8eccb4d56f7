import { useAction, useCall } from '@touchline/shared/api';
import { formatDateTime, REQUEST_FAILED } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { useParams } from '@touchline/shared/router';
import {
  Alert,
  Button,
  ButtonLink,
  Card,
  Cluster,
  CopyButton,
  errorAlert,
  Field,
  Input,
  Page,
  QueryState,
} from '@touchline/shared/ui';
import { ArrowLeft, Link2 } from 'lucide-react';
import { PrintButton } from './print-button';
import { QuoteSheet } from './quote-sheet';
import styles from './quotes.module.css';

function Sharing({ guid, sharedUntil }: { guid: string; sharedUntil: string | null }) {
  const share = useAction('POST /quotes/share');
  const stop = useAction('POST /quotes/stopSharing', { onSuccess: () => share.reset() });
  const failure = errorAlert(share.error ?? stop.error, REQUEST_FAILED);
  const url = share.data?.url;

  return (
    <Card
      title="Share with a manager"
      description={
        sharedUntil
          ? `Anyone with your link can read this quote until ${formatDateTime(sharedUntil)}.`
          : 'A link lets someone with no account read this quote, and do nothing else, for a few days.'
      }
      className={styles.screenOnly}
    >
      {failure && <Alert {...failure} />}
      {url && (
        <Field label="Read-only link">
          <Input readOnly value={url} onFocus={({ target }) => target.select()} />
        </Field>
      )}
      <Cluster>
        {url ? (
          <CopyButton text={url}>Copy Link</CopyButton>
        ) : (
          <Button
            variant="secondary"
            icon={Link2}
            busy={share.isPending}
            onClick={() => share.mutate({ guid })}
          >
            {sharedUntil ? 'Make Another Link' : 'Make a Link'}
          </Button>
        )}
        {sharedUntil && (
          <Button variant="quiet" busy={stop.isPending} onClick={() => stop.mutate({ guid })}>
            Stop Sharing
          </Button>
        )}
      </Cluster>
    </Card>
  );
}

export default function QuotePage() {
  const { guid = '' } = useParams();
  const query = useCall('GET /quotes/get', { guid }, { staleTime: 0 });

  return (
    <Page
      title="Quote"
      width="medium"
      actions={
        <Cluster className={styles.screenOnly}>
          <ButtonLink to={query.data?.backPath ?? paths.enquiries} variant="quiet" icon={ArrowLeft}>
            Back
          </ButtonLink>
          {query.data && <PrintButton />}
        </Cluster>
      }
    >
      <QueryState query={query} errorMessage="Error getting the quote">
        {(quote) => (
          <>
            <QuoteSheet quote={quote} />
            <Sharing key={guid} guid={guid} sharedUntil={quote.sharedUntil} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
