import { getConfiguration } from '@touchline/shared/api';

/** A link to this, on any page, opens the consent banner again. */
export const CHOICES_HASH = '#cookie-choices';

export function hasTrackers(): boolean {
  const { googleTagManagerId, sessionRecordingAppId } = getConfiguration();
  return Boolean(googleTagManagerId ?? sessionRecordingAppId);
}
