import { getConfiguration } from '@touchline/shared/api';
import { useUser } from '@touchline/shared/session';
import { useBrowserValue } from '@touchline/shared/ui';
import { lazy, Suspense } from 'react';
import { ErrorBoundary } from '../errors/error-boundary';
import { hasTrackers } from './has-trackers';

const TrackerConsent = lazy(() => import('./tracker-consent'));
const PrivacyBanner = lazy(() => import('./privacy-banner'));

/** A site with no trackers and its first privacy policy has nothing to ask, and loads none of it. */
export function ConsentPrompts() {
  const user = useUser();
  // Only the browser knows what its owner has already been asked.
  const asksAboutTrackers = useBrowserValue(hasTrackers, false);
  const hasNewPolicy = user !== null && getConfiguration().privacyPolicyVersion > 1;
  if (!asksAboutTrackers && !hasNewPolicy) return null;

  return (
    // A prompt that fails to load has been given no consent, so the site can carry on without it.
    <ErrorBoundary fallback={null} onError={() => undefined}>
      <Suspense>
        {hasNewPolicy && <PrivacyBanner />}
        {asksAboutTrackers && <TrackerConsent />}
      </Suspense>
    </ErrorBoundary>
  );
}
