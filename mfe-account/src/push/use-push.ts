import { useQuery } from '@tanstack/react-query';
import { call, useGuardedMutation } from '@touchline/shared/api';
import { errorAlert } from '@touchline/shared/ui';
import { currentSubscription, isBlocked, subscribeBrowser } from './browser-push';

const FAILED = 'This browser could not change its notifications. Please try again.';

/** Whether this device gets notifications, and the way to change that. Use it only where `canPush`. */
export function usePush() {
  const status = useQuery({
    queryKey: ['GET /push/status', 'with the browser'],
    async queryFn() {
      const { isOn, serverKey } = await call('GET /push/status');
      return { serverKey, isOn: isOn && (await currentSubscription()) !== null };
    },
    // The permission can be changed in the browser's own settings.
    refetchOnWindowFocus: 'always',
  });

  const change = useGuardedMutation({
    async mutationFn(isWanted: boolean) {
      if (isWanted) {
        const subscription = await subscribeBrowser(status.data?.serverKey ?? '');
        if (subscription) await call('POST /push/subscribe', subscription);
      } else {
        await call('POST /push/unsubscribe');
        await (await currentSubscription())?.unsubscribe();
      }
    },
  });

  return {
    /** Undefined until it is known. */
    isOn: status.data?.isOn,
    isBlocked: isBlocked(),
    isChanging: change.isPending,
    turn: change.mutate,
    alert: errorAlert(change.error ?? status.error, FAILED),
  };
}
