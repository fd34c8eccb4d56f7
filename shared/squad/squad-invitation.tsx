import { invalidate, useAction } from '@touchline/shared/api';
import type { CallOutput } from '../contracts';
import { formatShare } from '../contracts/clubs/partnership';
import { AlertArea, Button, Card, Cluster, errorAlert, Text } from '../ui';
import { ClubTerms } from './club-terms';

interface SquadInvitationProps {
  invitation: CallOutput<'GET /clubs/getMyClub'>['invitations'][number];
  /** The key of the squad link, which lets a player with another address answer. */
  linkKey?: string;
  onAnswer?: () => unknown;
}

export function SquadInvitation({ invitation, linkKey: key, onAnswer }: SquadInvitationProps) {
  const { id, club } = invitation;
  const answered = {
    onSuccess: onAnswer,
    // The refusal may be that the terms have changed, so show the new ones.
    onError: () => invalidate('GET /clubs/getMyClub', 'GET /clubs/getInvitation'),
  };
  const accept = useAction('POST /clubs/acceptInvitation', answered);
  const decline = useAction('POST /clubs/declineInvitation', answered);

  return (
    <Card title={`${club.name} invited you to its squad`} description={club.town}>
      <AlertArea alert={errorAlert(accept.error ?? decline.error, 'Error sending your answer')} />
      <ClubTerms club={club} />
      <Text muted small>
        Your profile and bookings stay yours. The share never rises without your consent, and you
        can leave at any time.
      </Text>
      <Cluster>
        <Button
          busy={accept.isPending}
          onClick={() => accept.mutate({ id, key, option: club.option })}
        >
          Agree to {formatShare(club.option)} and join
        </Button>
        <Button
          variant="secondary"
          busy={decline.isPending}
          onClick={() => decline.mutate({ id, key })}
        >
          Decline
        </Button>
      </Cluster>
    </Card>
  );
}
