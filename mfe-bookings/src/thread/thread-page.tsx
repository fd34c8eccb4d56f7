import { useAction } from '@touchline/shared/api';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import * as paths from '@touchline/shared/contracts/paths';
import { Link, usePageTitle, useParams } from '@touchline/shared/router';
import { ButtonLink, Page, QueryState, Stack } from '@touchline/shared/ui';
import { useEffect } from 'react';
import { CardPayment } from '../card-payment/card-payment';
import { useSentAlert } from '../inbox/use-sent-alert';
import { AgreementCard } from './agreement-card';
import { Conversation } from './conversation';
import { DayDetails } from './day-details';
import { OtherParty } from './other-party';
import { Payment } from './payment';
import { Reviews } from './reviews';
import { SimilarPlayers } from './similar-players';
import styles from './thread-page.module.css';
import { useThread } from './use-thread';

function useMarkRead(thread: Thread | undefined) {
  const { mutate } = useAction('POST /enquiries/markRead');
  const guid = thread?.guid;
  const eventId = thread?.unread ? thread.events.at(-1)?.id : undefined;
  useEffect(() => {
    if (guid && eventId) mutate({ guid, eventId });
  }, [guid, eventId, mutate]);
}

/** Paying is what a buyer comes for, unless a change or the sign-off is waiting. */
const leadsWithPayment = ({ reader, status, waitingFor }: Thread) =>
  reader === 'buyer' && status === 'Booked' && !waitingFor;

export default function ThreadPage() {
  const { guid = '' } = useParams();
  const query = useThread(guid);
  const { data } = query;
  const other = data?.[data.reader === 'buyer' ? 'player' : 'buyer'];
  const sentAlert = useSentAlert();
  usePageTitle(other?.name);
  useMarkRead(data);

  return (
    <Page
      title={other?.name ?? 'Enquiry'}
      subtitle={
        <>
          <Link to={paths.enquiries}>Enquiries</Link>
          {data && ` / ${data.topic}, ${data.reference}`}
        </>
      }
      actions={
        data?.events[0]?.detail === 'request' && (
          <ButtonLink to={paths.quote(guid)} variant="secondary" size="small">
            Print or Share the Quote
          </ButtonLink>
        )
      }
      alert={data?.status === 'Sent' && sentAlert}
    >
      <QueryState query={query} errorMessage="Error getting the enquiry">
        {(thread) => (
          <div key={thread.guid} className={styles.columns}>
            <Stack className={styles.facts}>
              {leadsWithPayment(thread) && <CardPayment thread={thread} />}
              <AgreementCard thread={thread} />
              {!leadsWithPayment(thread) && <CardPayment thread={thread} />}
              <DayDetails thread={thread} />
              <SimilarPlayers thread={thread} />
              <Payment thread={thread} />
              <Reviews thread={thread} />
              <OtherParty thread={thread} />
            </Stack>
            <Conversation thread={thread} />
          </div>
        )}
      </QueryState>
    </Page>
  );
}
