import { useAction } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import { ShareTerms } from '@touchline/shared/squad';
import {
  AlertArea,
  Badge,
  Button,
  Card,
  Cluster,
  errorAlert,
  Modal,
  Text,
} from '@touchline/shared/ui';
import { useState } from 'react';

export type ClubLink = NonNullable<CallOutput<'GET /clubs/getMyClub'>['link']>;

export function CurrentClub({ link }: { link: ClubLink }) {
  const { club, status, option, requestedOption } = link;
  const [isConfirming, setIsConfirming] = useState(false);
  const leave = useAction('POST /clubs/leaveClub');
  const isJoined = status === 'Joined';
  const waitingAs = requestedOption ? 'Asked to join' : 'Named by you';

  return (
    <Card
      title={club.name}
      description={club.town}
      actions={
        <Badge tone={isJoined ? 'success' : 'info'}>{isJoined ? 'In the squad' : waitingAs}</Badge>
      }
    >
      <AlertArea alert={errorAlert(leave.error, 'Error leaving the club')} />
      <ShareTerms option={option} />
      {!isJoined && (
        <Text muted>
          You appear in its squad once the club confirms you
          {requestedOption &&
            `, and its share can then rise to the ${formatShare(requestedOption)} that you agreed`}
          .
        </Text>
      )}
      <Cluster>
        <Button variant="secondary" busy={leave.isPending} onClick={() => setIsConfirming(true)}>
          Leave club
        </Button>
      </Cluster>
      <Modal
        open={isConfirming}
        title={`Leave ${club.name}?`}
        messages={[
          'The club keeps its share of bookings already agreed, and earns nothing from new ones.',
          ...(option === 1 ? ['It also stops paying your subscription.'] : []),
        ]}
        tone="danger"
        buttons="yesNo"
        buttonTexts={{ yes: 'Yes, leave', no: 'Stay' }}
        onClose={({ result }) => {
          setIsConfirming(false);
          if (result === 'yes') leave.mutate({});
        }}
      />
    </Card>
  );
}
