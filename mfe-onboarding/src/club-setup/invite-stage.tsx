import { useAction } from '@touchline/shared/api';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import * as paths from '@touchline/shared/contracts/paths';
import { InvitePlayers, useSquadSheet } from '@touchline/shared/squad';
import { AlertArea, Button, ButtonLink, Card, Cluster, errorAlert } from '@touchline/shared/ui';
import { useState } from 'react';
import type { Club } from './club';
import { UnsentRows } from './unsent-rows';

export function InviteStage({ club }: { club: Club }) {
  const finish = useAction('POST /clubs/finishSetup');
  const sheet = useSquadSheet();
  const [isAsking, setAsking] = useState(false);

  function ask() {
    sheet.check(sheet.text);
    setAsking(true);
  }
  function finishSetup() {
    setAsking(false);
    finish.mutate({});
  }

  return (
    <>
      <AlertArea alert={errorAlert(finish.error, 'Error finishing your setup')} />
      <Card
        title="Invite your players"
        description={`Each gets an email, and agrees to your ${formatShare(club.option)} share before joining. You can also do this later from Squad, which has a join link for a group chat.`}
      >
        <InvitePlayers sheet={sheet} option={club.option} />
      </Card>
      <Cluster>
        <Button
          busy={finish.isPending || (isAsking && sheet.isChecking)}
          onClick={sheet.isUnsent ? ask : finishSetup}
        >
          Finish setup
        </Button>
        <ButtonLink variant="quiet" to={paths.clubSetup}>
          Back
        </ButtonLink>
      </Cluster>
      {isAsking && (
        <UnsentRows sheet={sheet} onFinish={finishSetup} onCancel={() => setAsking(false)} />
      )}
    </>
  );
}
