import type { Canary, Change, LiveSet, Slot } from '@touchline/shared/contracts/releases/release';
import { labelOf, type AppVersion } from '@touchline/shared/contracts/releases/release-map';

/** How far back one app can be rolled, a step at a time. */
const EARLIER_KEPT = 10;

/** Makes a version stable. A canary of another version stays on trial. */
export function withStable(set: LiveSet, { app, version }: AppVersion): LiveSet {
  const slot = set[app];
  const earlier = slot ? [slot.version, ...slot.earlier].filter((each) => each !== version) : [];
  const canary = slot?.canary?.version === version ? undefined : slot?.canary;
  return { ...set, [app]: { version, earlier: earlier.slice(0, EARLIER_KEPT), canary } };
}

export function withCanary(set: LiveSet, app: string, slot: Slot, canary: Canary | undefined): LiveSet {
  return { ...set, [app]: { ...slot, canary } };
}

/** Steps one app back. An app with nothing earlier leaves the site. */
export function withPrevious(set: LiveSet, app: string): LiveSet {
  const { [app]: slot, ...others } = set;
  const [version, ...earlier] = slot?.earlier ?? [];
  return version ? { ...set, [app]: { version, earlier } } : others;
}

/** Every version that some visitor can be given. */
export function servedVersions(set: LiveSet): AppVersion[] {
  return Object.entries(set).flatMap(([app, { version, canary }]) => [
    { app, version },
    ...(canary ? [{ app, version: canary.version }] : []),
  ]);
}

/** The versions that a tab tries, in order, when this one fails. */
export function fallbacksOf(set: LiveSet, { app, version }: AppVersion): AppVersion[] {
  const slot = set[app];
  const stable = slot ? [slot.version, ...slot.earlier] : [];
  return stable.slice(stable.indexOf(version) + 1).map((each) => ({ app, version: each }));
}

/** The versions that were served before and are not after. */
export function retiredBetween(before: LiveSet, after: LiveSet): string[] {
  const kept = servedVersions(after).map(labelOf);
  return servedVersions(before).map(labelOf).filter((label) => !kept.includes(label));
}

export function changesBetween(before: LiveSet, after: LiveSet): Change[] {
  const trialOf = (slot?: Slot) => [slot?.canary?.version, slot?.canary?.percent, slot?.canary?.tenantId].join();

  return Object.keys({ ...before, ...after }).sort().flatMap((app) => {
    const [was, is] = [before[app], after[app]];
    const changes: Change[] = [];
    if (was?.version !== is?.version) {
      changes.push({ app, from: was?.version ?? null, to: is?.version ?? null, isCanary: false });
    }
    if (trialOf(was) !== trialOf(is)) {
      changes.push({ app, from: was?.canary?.version ?? null, to: is?.canary?.version ?? null, isCanary: true });
    }
    return changes;
  });
}
