import { ApiError, useCall } from '@touchline/shared/api';
import { InvitationStatus } from '@touchline/shared/contracts';
import { useParams } from '@touchline/shared/router';
import { Page, QueryState } from '@touchline/shared/ui';
import { MailOpen } from 'lucide-react';
import { AnsweredInvitation } from './answered-invitation';
import { InvitationSummary } from './invitation-summary';
import { PendingInvitation } from './pending-invitation';

export default function InvitationPage() {
  const { key: userInvitationKey = '' } = useParams();
  const found = useCall('GET /userInvitations/getUserByInvitationKey', { userInvitationKey });

  return (
    <Page title="Invitation" icon={MailOpen} width="narrow">
      <QueryState
        query={found}
        errorTitle={found.error instanceof ApiError ? 'Invalid Invitation' : undefined}
        errorMessage="Unable to load the invitation details. Please try again."
      >
        {(invitation) =>
          invitation.userInvitationStatus === InvitationStatus.Pending ? (
            <PendingInvitation {...{ invitation, userInvitationKey }} />
          ) : (
            <>
              <InvitationSummary invitation={invitation} />
              <AnsweredInvitation invitation={invitation} />
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
