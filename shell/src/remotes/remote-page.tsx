import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { Loading } from '@touchline/shared/ui';
import { ResumeInput } from '../hydration/resume-input';
import { ApplicationError } from '../errors/application-error';
import { ErrorScreen } from '../errors/error-screen';
import type { Absence } from './parts-context';
import { RemoteComponent } from './remote-component';

function screenFor(absence: Absence, retry: () => void) {
  if (absence === 'loading') return <Loading />;
  if (absence === 'crashed') return <ApplicationError />;
  return (
    <ErrorScreen
      title="This page did not load"
      message="The rest of the site is still working. Check your connection, then try again."
      onRetry={retry}
    />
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
