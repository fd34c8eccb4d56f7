import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

export function useBrowserValue<Value extends string | number | boolean | null | undefined>(
  read: () => Value,
  onServer: Value,
): Value {
  return useSyncExternalStore(neverChanges, read, () => onServer);
}
