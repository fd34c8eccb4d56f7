import { useCall } from '@touchline/shared/api';
import {
  ButtonLink,
  Card,
  Cluster,
  CopyButton,
  Field,
  Input,
  Page,
  QueryState,
} from '@touchline/shared/ui';
import { Plug } from 'lucide-react';
import { CalendarFeed } from './calendar-feed';

export default function IntegrationPage() {
  const details = useCall('GET /tenants/get');

  return (
    <Page title="Integration" icon={Plug} width="medium">
      <CalendarFeed />
      <QueryState query={details} errorMessage="Error getting organisation details">
        {({ publicProfilePath }) => publicProfilePath && <ProfileLink path={publicProfilePath} />}
      </QueryState>
    </Page>
  );
}

function ProfileLink({ path }: { path: string }) {
  const url = location.origin + path;

  return (
    <Card
      title="Public Profile"
      description="Put this link on your website and social profiles, so that businesses can find you."
    >
      <Field label="Public profile link">
        <Input readOnly value={url} onFocus={({ target }) => target.select()} />
      </Field>
      <Cluster>
        <CopyButton text={url}>Copy Link</CopyButton>
        <ButtonLink variant="quiet" to={path}>
          View Profile
        </ButtonLink>
      </Cluster>
    </Card>
  );
}
