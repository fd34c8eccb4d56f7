import { useCall } from '@touchline/shared/api';
import { TenantType } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { useSignedInUser } from '@touchline/shared/session';
import { Slot } from '@touchline/shared/slots';
import { ButtonLink, Page, QueryState } from '@touchline/shared/ui';
import { Newspaper, Search } from 'lucide-react';
import { PushPrompt } from '../push/push-prompt';
import { Highlights } from './highlights';
import { KeyFigures } from './key-figures';
import { TaskList } from './task-list';

const OPEN_FEED = { to: paths.feed, icon: Newspaper, children: 'Open your feed' };
const FIND_TALENT = { to: paths.findTalent, icon: Search, children: 'Find Talent' };

const BY_ACCOUNT_TYPE = {
  [TenantType.Individual]: { summary: 'Here is where your work stands.', link: OPEN_FEED },
  [TenantType.Club]: { summary: 'Here is how your club and its squad are doing.', link: OPEN_FEED },
  [TenantType.Company]: { summary: 'Find the right athlete for your brief.', link: FIND_TALENT },
  [TenantType.Unknown]: { summary: 'Here is where things stand.', link: OPEN_FEED },
};

export default function DashboardPage() {
  const { firstName, currentTenant } = useSignedInUser();
  const { summary, link } = BY_ACCOUNT_TYPE[currentTenant.tenantAccountType];
  const dashboard = useCall('GET /users/getDashboardInformation', { refresh: true });

  return (
    <Page
      title="Dashboard"
      subtitle={`Welcome, ${firstName}. ${summary}`}
      actions={<ButtonLink variant="secondary" {...link} />}
    >
      <QueryState query={dashboard} errorMessage="Failed to fetch dashboard information">
        {({ highlights = [], tasks, figures }) => {
          const rest = tasks.filter((task) => !highlights.some(({ id }) => id === task.id));
          return (
            <>
              {highlights.length > 0 && <Highlights highlights={highlights} />}
              {(rest.length > 0 || highlights.length === 0) && <TaskList tasks={rest} />}
              {figures.length > 0 && <KeyFigures title={currentTenant.name} figures={figures} />}
              <Slot name="dashboard.cards" />
              <PushPrompt />
            </>
          );
        }}
      </QueryState>
    </Page>
  );
}
