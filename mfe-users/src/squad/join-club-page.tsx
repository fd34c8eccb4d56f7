import { invalidate, useAction, useCall } from '@touchline/shared/api';
import { TenantType } from '@touchline/shared/contracts';
import type { ClubOffer } from '@touchline/shared/contracts/clubs/offer';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import * as paths from '@touchline/shared/contracts/paths';
import { useNavigate, useParams } from '@touchline/shared/router';
import { useUser } from '@touchline/shared/session';
import { ClubTerms } from '@touchline/shared/squad';
import {
  AlertArea,
  Button,
  ButtonLink,
  Card,
  errorAlert,
  Page,
  QueryState,
  Text,
} from '@touchline/shared/ui';
import { SignInLinks } from './sign-in-links';
import { WrongAccount } from './wrong-account';

export default function JoinClubPage() {
  const { key = '' } = useParams();
  const offer = useCall('GET /clubs/getJoinOffer', { key });
  return (
    <Page title="Join the squad" width="narrow">
      <QueryState
        query={offer}
        errorTitle="Invalid Link"
        errorMessage="Unable to load the club. Please try again."
      >
        {(club) => <AskToJoin club={club} linkKey={key} />}
      </QueryState>
    </Page>
  );
}

function AskToJoin({ club, linkKey: key }: { club: ClubOffer; linkKey: string }) {
  const user = useUser();
  const navigate = useNavigate();
  const ask = useAction('POST /clubs/askToJoin', {
    onSuccess: () => navigate(paths.myClub, { replace: true }),
    // The refusal may be that the terms have changed, so show the new ones.
    onError: () => invalidate('GET /clubs/getJoinOffer'),
  });
  const title = `Play for ${club.name}?`;

  if (!user) return <SignInLinks title={title} club={club} />;
  if (user.currentTenant.tenantAccountType !== TenantType.Individual) {
    return <WrongAccount user={user} invitee={`the players of ${club.name}`} />;
  }
  return (
    <Card title={title} description={club.town}>
      <AlertArea alert={errorAlert(ask.error, 'Error sending your request')} />
      <ClubTerms club={club} />
      <Text muted small>
        These terms start once the club confirms you, and until then it earns {formatShare(3)}. The
        share never rises without your consent, and you can leave at any time.
      </Text>
      <Button busy={ask.isPending} onClick={() => ask.mutate({ key, option: club.option })}>
        Agree to {formatShare(club.option)} and ask to join
      </Button>
      <ButtonLink variant="quiet" to={paths.myClub}>
        Not now
      </ButtonLink>
    </Card>
  );
}
