import { useCall } from '@touchline/shared/api';
import { TenantType, type CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { Navigate, useNavigate, useParams } from '@touchline/shared/router';
import { useUser } from '@touchline/shared/session';
import { SquadInvitation } from '@touchline/shared/squad';
import { Alert, Page, QueryState } from '@touchline/shared/ui';
import { SignInLinks } from './sign-in-links';
import { WrongAccount } from './wrong-account';

type Invitation = CallOutput<'GET /clubs/getInvitation'>;

export default function JoinSquadPage() {
  const { key = '' } = useParams();
  const invitation = useCall('GET /clubs/getInvitation', { key });
  return (
    <Page title="Join the squad" width="narrow">
      <QueryState
        query={invitation}
        errorTitle="Invalid Invitation"
        errorMessage="Unable to load the invitation details. Please try again."
      >
        {(data) => <Answer invitation={data} linkKey={key} />}
      </QueryState>
    </Page>
  );
}

function Answer({ invitation, linkKey }: { invitation: Invitation; linkKey: string }) {
  const user = useUser();
  const navigate = useNavigate();
  const { club, email, isAccepted } = invitation;

  if (isAccepted) return <Navigate to={paths.myClub} replace />;
  if (!user) {
    const title = `${club.name} invited you to its squad`;
    return <SignInLinks title={title} club={club} invitee={invitation} />;
  }
  if (user.currentTenant.tenantAccountType !== TenantType.Individual) {
    return <WrongAccount user={user} invitee={email} />;
  }
  return (
    <>
      {user.email !== email && (
        <Alert
          tone="info"
          messages={[`This was sent to ${email}. You would join as ${user.email}.`]}
        />
      )}
      <SquadInvitation
        invitation={invitation}
        linkKey={linkKey}
        onAnswer={() => navigate(paths.myClub, { replace: true })}
      />
    </>
  );
}
