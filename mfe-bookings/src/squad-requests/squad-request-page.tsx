import { useCall } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { Link, usePageTitle, useParams } from '@touchline/shared/router';
import { Cluster, Page, QueryState } from '@touchline/shared/ui';
import { JobCard } from '../job/job-card';
import { ReportRequest } from '../job/report-request';
import layout from '../thread/thread-page.module.css';
import { NudgeCard } from './nudge-card';

export default function SquadRequestPage() {
  const { guid = '' } = useParams();
  const query = useCall('GET /squadRequests/get', { guid }, { staleTime: 0 });
  const title = query.data && `${query.data.topic}, ${query.data.place}`;
  usePageTitle(title);

  return (
    <Page
      title={title ?? 'Request'}
      subtitle={<Link to={paths.squadRequests}>Requests to your squad</Link>}
    >
      <QueryState query={query} errorMessage="Error getting the request">
        {(request) => (
          <div key={guid} className={layout.columns}>
            <JobCard
              request={request}
              figures={[{ label: 'From', value: request.buyerName }]}
              className={layout.facts}
            >
              <Cluster>
                <ReportRequest guid={guid} />
              </Cluster>
            </JobCard>
            <NudgeCard request={request} />
          </div>
        )}
      </QueryState>
    </Page>
  );
}
