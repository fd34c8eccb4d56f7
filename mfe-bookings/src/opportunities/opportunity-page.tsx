import { useAction, useCall } from '@touchline/shared/api';
import { REQUEST_FAILED, type CallOutput } from '@touchline/shared/contracts';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import * as paths from '@touchline/shared/contracts/paths';
import { describeDistance } from '@touchline/shared/contracts/talent/describe-figures';
import { Link, usePageTitle, useParams } from '@touchline/shared/router';
import {
  Alert,
  Button,
  ButtonLink,
  Card,
  Cluster,
  errorAlert,
  Page,
  QueryState,
  Rating,
  Stack,
} from '@touchline/shared/ui';
import { JobCard } from '../job/job-card';
import { ReportRequest } from '../job/report-request';
import { FigureList } from '../terms/figure-list';
import { StatusBadge } from '../terms/status-badge';
import layout from '../thread/thread-page.module.css';
import { OfferForm } from './offer-form';

export type OpportunityDetails = CallOutput<'GET /opportunities/get'>;

function OwnOffer({ offer }: { offer: NonNullable<OpportunityDetails['offer']> }) {
  const isWaiting = offer.waitingFor === 'buyer';
  return (
    <Card
      title="Your offer"
      description={isWaiting && 'It is with the buyer. We will email you their answer.'}
      actions={!isWaiting && <StatusBadge {...offer} reader="player" />}
    >
      <FigureList figures={describeTerms(offer.terms)} />
      <Cluster>
        <ButtonLink to={paths.enquiry(offer.guid)}>Open the Enquiry</ButtonLink>
        <ButtonLink to={paths.quote(offer.guid)} variant="secondary">
          Print or Share
        </ButtonLink>
      </Cluster>
    </Card>
  );
}

function Job({ opportunity }: { opportunity: OpportunityDetails }) {
  const { guid, buyerName, buyerRating, miles, isPassed, offer, status } = opportunity;
  const pass = useAction('POST /opportunities/pass');
  const failure = errorAlert(pass.error, REQUEST_FAILED);
  const figures = [
    ...(miles === null ? [] : [{ label: 'Distance', value: describeDistance(miles) }]),
    { label: 'From', value: buyerName },
    ...(buyerRating ? [{ label: 'Rated by players', value: <Rating {...buyerRating} /> }] : []),
  ];

  return (
    <JobCard request={opportunity} figures={figures} className={layout.facts}>
      {failure && <Alert {...failure} />}
      <Cluster justify="space-between">
        {!offer && status === 'Open' && (
          <Button
            variant="secondary"
            size="small"
            busy={pass.isPending}
            onClick={() => pass.mutate({ guid, isPassed: !isPassed })}
          >
            {isPassed ? 'Put Back on My List' : 'Not for Me'}
          </Button>
        )}
        <ReportRequest guid={guid} />
      </Cluster>
    </JobCard>
  );
}

export default function OpportunityPage() {
  const { guid = '' } = useParams();
  const query = useCall('GET /opportunities/get', { guid }, { staleTime: 0 });
  const title = query.data && `${query.data.topic}, ${query.data.place}`;
  usePageTitle(title);

  return (
    <Page
      title={title ?? 'Opportunity'}
      subtitle={<Link to={paths.opportunities}>Opportunities</Link>}
    >
      <QueryState query={query} errorMessage="Error getting the request">
        {(opportunity) => {
          const { offer, obstacle, isPassed } = opportunity;
          return (
            <div key={guid} className={layout.columns}>
              <Job opportunity={opportunity} />
              <Stack>
                {offer && <OwnOffer offer={offer} />}
                {obstacle && !offer && <Alert tone="info" messages={obstacle} />}
                {!obstacle &&
                  (isPassed ? (
                    <Alert tone="info" messages="You have taken this off your list." />
                  ) : (
                    <OfferForm opportunity={opportunity} />
                  ))}
              </Stack>
            </div>
          );
        }}
      </QueryState>
    </Page>
  );
}
