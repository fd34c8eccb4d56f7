import { useAction } from '@touchline/shared/api';
import { signOut, type User } from '@touchline/shared/session';
import { Alert, AlertArea, Button, TextButton } from '@touchline/shared/ui';
import { acceptanceAlert } from './acceptance-alert';
import type { AnswerProps } from './answer-props';
import { useJoin } from './use-join';

export function AcceptAsCurrentUser(props: AnswerProps & { user: User }) {
  const { invitation, userInvitationKey, user } = props;
  const accept = useAction('POST /auth/acceptUserInvitationAsCurrentUser', {
    onSuccess: useJoin(),
  });

  if (user.email !== invitation.email && !invitation.canChangeEmailAddress) {
    return (
      <Alert
        tone="warning"
        messages={[
          `This invitation is for ${invitation.email}, and you are logged in as ${user.email}.`,
        ]}
      >
        <TextButton onClick={signOut}>Log out to accept it</TextButton>
      </Alert>
    );
  }

  return (
    <>
      <AlertArea alert={acceptanceAlert(accept.error)} />
      <p>You are logged in as {user.email}.</p>
      <Button
        busy={accept.isPending}
        busyText="Accepting..."
        onClick={() => accept.mutate({ userInvitationKey })}
      >
        Accept Invitation
      </Button>
    </>
  );
}
