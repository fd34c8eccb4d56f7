import { Alert, Card, Switch, Text } from '@touchline/shared/ui';
import { canPush } from './browser-push';
import { usePush } from './use-push';

function PushSwitch() {
  const { isOn, isBlocked, isChanging, turn, alert } = usePush();
  return (
    <>
      <Switch
        label="Notify me on this device"
        hint={
          isBlocked
            ? 'This browser blocks our notifications. Allow them in its settings for this site, then come back.'
            : 'New enquiries, offers and messages. They stop when you log out.'
        }
        checked={isOn ?? false}
        disabled={isOn === undefined || isBlocked}
        aria-busy={isChanging}
        onChange={({ target }) => turn(target.checked)}
      />
      {alert && <Alert {...alert} />}
    </>
  );
}

export function PushCard() {
  return (
    <Card title="Notifications">
      {canPush() ? (
        <PushSwitch />
      ) : (
        <Text muted>
          This browser cannot show notifications. On an iPhone or iPad, tap Share and then Add to
          Home Screen, open the site from there, and come back to this page.
        </Text>
      )}
    </Card>
  );
}
