import { getConfiguration, useCall } from '@touchline/shared/api';
import { Loading, Page } from '@touchline/shared/ui';
import { Send, UserPlus } from 'lucide-react';
import { InvitationForm } from './invitation-form';
import { LoadFailure } from './load-failure';
import type { ModeProps } from './mode';

export function InviteUser({ setMode }: ModeProps) {
  const days = getConfiguration().userInvitationExpiryLengthInDays;

  return (
    <Page
      title="Invite User"
      icon={UserPlus}
      subtitle={`We email them a link that works for ${days} ${days === 1 ? 'day' : 'days'}.`}
      width="narrow"
    >
      <InvitationForm setMode={setMode} />
    </Page>
  );
}

export function ResendInvitation({ invitationId, setMode }: ModeProps & { invitationId: number }) {
  const { data, error } = useCall('GET /userinvitations/get', { id: invitationId }, { gcTime: 0 });

  return (
    <Page
      title="Resend Invitation"
      icon={Send}
      subtitle="Resending makes a new link and expires any previous links."
      width="narrow"
    >
      {data && <InvitationForm invitation={data} setMode={setMode} />}
      {!data &&
        (error ? <LoadFailure message="Error getting invited user details" /> : <Loading />)}
    </Page>
  );
}
