import { useCall } from '@touchline/shared/api';
import { Page, QueryState, type AlertMessage } from '@touchline/shared/ui';
import { Smartphone } from 'lucide-react';
import { useState } from 'react';
import { Manage } from './manage';
import { RecoveryCodes } from './recovery-codes';
import { SetUp } from './set-up';

export default function TwoStepPage() {
  const twoStep = useCall('GET /auth/getTwoStep');
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  const [alert, setAlert] = useState<AlertMessage>();

  const showCodes = (messages: string) => (codes: string[]) => {
    setRecoveryCodes(codes);
    setAlert({ tone: 'success', messages });
  };

  return (
    <Page
      title="Two-step Sign-in"
      icon={Smartphone}
      subtitle="A code from your phone keeps out someone who has your password or your email."
      width="medium"
      alert={alert}
    >
      {recoveryCodes ? (
        <RecoveryCodes codes={recoveryCodes} onSaved={() => setRecoveryCodes(undefined)} />
      ) : (
        <QueryState query={twoStep} errorMessage="Error getting your two-step sign-in">
          {({ enabledDate, ...status }) =>
            enabledDate ? (
              <Manage
                {...status}
                enabledDate={enabledDate}
                onRenewed={showCodes('Your old recovery codes no longer work.')}
                onDisabled={() =>
                  setAlert({ tone: 'success', messages: 'Two-step sign-in is off.' })
                }
              />
            ) : (
              <SetUp
                {...status}
                onEnabled={showCodes(
                  'Two-step sign-in is on, and your other devices are signed out.',
                )}
              />
            )
          }
        </QueryState>
      )}
    </Page>
  );
}
