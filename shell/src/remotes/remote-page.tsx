import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { Loading } from '@touchline/shared/ui';
import { ResumeInput } from '../hydration/resume-input';
import { ApplicationError } from '../errors/application-error';
import { ErrorScreen } from '../errors/error-screen';
import type { Absence } from './parts-context';
import { RemoteComponent } from './remote-component';

function screenFor(absence: Absence, retry: () => void) {
  if (absence === 'loading') return <Loading />;
  return (
    <>
      {absence === 'crashed' ? (
        <ApplicationError />
      ) : (
        <ErrorScreen
          title="This page did not load"
          message="The rest of the site is still working. Check your connection, then try again."
          onRetry={retry}
        />
      )}
      {/* Or presses would still be held back, Retry's among them. */}
      <ResumeInput />
    </>
  );
}

/** One route of a remote. */
export function RemotePage({ release, path }: { release: AppOutline; path: string }) {
  return (
    <RemoteComponent release={release} id={path} instead={screenFor}>
      <ResumeInput />
    </RemoteComponent>
  );
}
