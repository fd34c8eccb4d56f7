import { useAction, useCall } from '@touchline/shared/api';
import { TRANSITIONS } from '@touchline/shared/contracts/bookings/transitions';
import { QUEUES } from '@touchline/shared/contracts/moderation/moderation-rules';
import { useParams } from '@touchline/shared/router';
import { Alert, ButtonLink, errorAlert, Grid, Page, QueryState, Stack } from '@touchline/shared/ui';
import { ArrowLeft, Scale } from 'lucide-react';
import { Agreement, DisputeThread } from './dispute-thread';
import { SettleForm } from './settle-form';

export default function DisputePage() {
  const { guid = '' } = useParams();
  // Each reading is audited, so only opening the page makes one, and nothing is kept after it.
  const dispute = useCall('GET /disputes/get', { guid }, { staleTime: Infinity, gcTime: 0 });
  const settle = useAction('POST /disputes/settle');

  return (
    <Page
      title={`Dispute ${dispute.data?.reference ?? ''}`}
      icon={Scale}
      subtitle="This conversation is private. The audit log records that you read it."
      alert={errorAlert(settle.error, 'The dispute could not be settled, please try again.')}
      actions={
        <ButtonLink to={QUEUES.dispute.path} variant="secondary" icon={ArrowLeft}>
          All Disputes
        </ButtonLink>
      }
    >
      {settle.isSuccess ? (
        <Alert
          tone="success"
          title="The dispute is settled"
          messages={`The booking is ${TRANSITIONS[settle.variables.action].to.toLowerCase()}, and both sides have been told why.`}
        />
      ) : (
        <QueryState query={dispute} errorMessage="There was an error loading the dispute">
          {(thread) => (
            <Grid min={340} align="start">
              <DisputeThread thread={thread} />
              <Stack>
                <Agreement thread={thread} />
                <SettleForm
                  agreed={thread.terms}
                  busy={settle.isPending}
                  onSettle={(settlement) => settle.mutate({ guid, ...settlement })}
                />
              </Stack>
            </Grid>
          )}
        </QueryState>
      )}
    </Page>
  );
}
