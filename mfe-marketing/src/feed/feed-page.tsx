import { TenantType } from '@touchline/shared/contracts';
import { useUser } from '@touchline/shared/session';
import { Page } from '@touchline/shared/ui';
import { Timeline } from '../posts/timeline';
import { ProfileReminder } from './profile-reminder';

export default function FeedPage() {
  const user = useUser();
  return (
    <Page
      title="Feed"
      subtitle={user ? 'Those you follow come first.' : 'The latest from players and clubs.'}
    >
      <Timeline feed>
        {user?.currentTenant.tenantAccountType === TenantType.Individual && <ProfileReminder />}
      </Timeline>
    </Page>
  );
}
