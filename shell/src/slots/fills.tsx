import { SECOND } from '@touchline/shared/contracts';
import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import { Fragment, use, useEffect, useState } from 'react';
import { importPage } from '../remotes/import-page';
import { PartsContext } from '../remotes/parts-context';
import { RemoteComponent } from '../remotes/remote-component';
import { nextPaint } from '../start-up/yield';
import { useFills } from './use-fills';

export const WAIT_FOR_SLOWEST_MS = 1.5 * SECOND;

const nothing = () => null;

/** A slot's fills. They appear together, so that the first to load is not pushed down by the next. */
export function Fills({ slot, context }: { slot: string; context?: object }) {
  const fills = useFills(slot);
  const { atHand } = use(PartsContext);
  // Nothing can push down those before it, so they show at once.
  const [firstMissing] = useState(() =>
    fills.map(({ release, id }) => atHand(release, id)).indexOf(undefined),
  );
  const [isReady, setReady] = useState(firstMissing === -1);

  useEffect(() => {
    if (isReady) return;
    const show = () => setReady(true);
    const timer = setTimeout(show, WAIT_FOR_SLOWEST_MS);
    // An effect can run before the page's own content is drawn, and loading must not delay that.
    void nextPaint()
      .then(() => Promise.allSettled(fills.map(({ release, id }) => importPage(release, id))))
      .then(show);
    return () => clearTimeout(timer);
  }, [fills, isReady]);

  return fills.map(({ release, id, minHeight }, index) => {
    const fill = (isReady || index < firstMissing) && (
      <RemoteComponent release={release} id={id} props={context} instead={nothing} />
    );
    return (
      <Fragment key={labelOf(release) + id}>
        {minHeight ? <div style={{ display: 'grid', minHeight }}>{fill}</div> : fill}
      </Fragment>
    );
  });
}

export const renderFills = (slot: string, context: object) => (
  <Fills key={slot} slot={slot} context={context} />
);
