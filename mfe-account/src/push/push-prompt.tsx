import { deviceStorage } from '@touchline/shared/session';
import { Alert, Button, Card, Cluster } from '@touchline/shared/ui';
import { Bell } from 'lucide-react';
import { useState } from 'react';
import { canPush } from './browser-push';
import { usePush } from './use-push';

const DECLINED_KEY = 'pushDeclined';

function Prompt({ onDecline }: { onDecline: () => void }) {
  const { isOn, isBlocked, isChanging, turn, alert } = usePush();
  if (isOn !== false || isBlocked) return null;

  return (
    <Card
      title="Hear of it straight away"
      description="Get a notification on this device for each new enquiry, offer and message."
    >
      {alert && <Alert {...alert} />}
      <Cluster>
        <Button variant="secondary" icon={Bell} busy={isChanging} onClick={() => turn(true)}>
          Turn On Notifications
        </Button>
        <Button variant="quiet" onClick={onDecline}>
          No Thanks
        </Button>
      </Cluster>
    </Card>
  );
}

/** Offers notifications where they could work, until they are on or declined. */
export function PushPrompt() {
  const [isDeclined, setDeclined] = useState(() => deviceStorage.getItem(DECLINED_KEY) !== null);
  function decline() {
    deviceStorage.setItem(DECLINED_KEY, 'true');
    setDeclined(true);
  }
  return canPush() && !isDeclined && <Prompt onDecline={decline} />;
}
