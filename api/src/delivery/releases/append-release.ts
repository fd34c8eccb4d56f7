import { isDeepStrictEqual } from 'node:util';
import type { Change, LiveSet, ReleaseAction } from '@touchline/shared/contracts/releases/release';
import { labelOf, SHELL } from '@touchline/shared/contracts/releases/release-map';
import { only, Refusal, type Context } from '../../kernel';
import { changeRegistry } from './current-release';
import { auditDeployer, requireApps, type Deployer } from './deployer';
import { damagedFiles } from './gate/damaged-files';
import { deadEndsWithout, newDeadEnds } from './gate/dead-ends';
import { problemsOf } from './gate/problems-of';
import { changesBetween, servedOnlyIn, servedVersions } from './live-set';
import { findPublished, isOneOf, requirePublished, type Published } from './published';
import { appVersions, releases, type Release } from './tables';
import { withdrawnAfter } from './withdrawn-after';

type Action = ReleaseAction | 'retire';

/** After these, open tabs leave whatever is no longer served. After any other they keep it. */
const WITHDRAWING: Action[] = ['rollback', 'abort', 'withdraw', 'retire'];
/** Ending a canary or an app adds nothing to the site, so nothing may stand in its way. */
const UNGATED: Action[] = ['abort', 'withdraw', 'retire'];
/** Going back must never wait for another team to mend a link. */
const FORWARD: Action[] = ['release', 'canary', 'promote'];

interface Proposal {
  action: Action;
  deployer: Deployer;
  reason?: string;
  dryRun?: boolean;
  expectedChanges?: Change[];
  /** What went wrong when the incoming versions were drawn. */
  drawingProblems?: string[];
  /** Works out the next set from the current one, while no other release can happen. */
  decide: (live: LiveSet, current?: Release) => Decision | Promise<Decision>;
}

type Decision = Pick<Release, 'apps'> & Partial<Pick<Release, 'undoesTo'>>;

/** The one way that what is live changes: decide, pass the gate and append, in one transaction. */
export function appendRelease(
  context: Context,
  { action, deployer, reason, dryRun, expectedChanges, drawingProblems = [], decide }: Proposal,
) {
  const { db, clock } = context;

  return changeRegistry(db, async (current) => {
    const before = current?.apps ?? {};
    const { apps, undoesTo = current?.id } = await decide(before, current);
    const changes = changesBetween(before, apps);
    requireApps(
      deployer,
      changes.map(({ app }) => app),
    );
    if (expectedChanges && !isDeepStrictEqual(changes, expectedChanges)) {
      throw new Refusal(
        'conflict',
        'The site has changed since you were shown this, so nothing was done. Check what it would do now.',
      );
    }
    if (changes.length === 0) return { releaseId: current?.id ?? null, changes };

    const builds = await requirePublished(db, servedVersions(apps));
    const incoming = servedOnlyIn(apps, before);
    const liveBuilds = await findPublished(db, servedVersions(before));
    const deadEnds = FORWARD.includes(action) ? newDeadEnds(liveBuilds, builds) : [];
    if (!UNGATED.includes(action))
      await passGate(context, builds, incoming.map(labelOf), deadEnds, drawingProblems);
    // A retired app's version was withdrawn through no fault of its own.
    const reinstated = incoming
      .filter(({ app }) => before[app])
      .map(labelOf)
      .filter((label) => current?.withdrawn.includes(label));
    const outcome = {
      changes,
      ...(reinstated.length > 0 && { reinstated }),
      ...(action === 'retire' && { deadEnds: deadEndsWithout(liveBuilds, builds) }),
    };
    if (dryRun) return { releaseId: null, ...outcome };

    const { packageVersion: clientVersion } = only(
      builds.map(({ manifest }) => manifest).filter(({ app }) => app === SHELL),
    );

    const createdAt = clock.now();
    const { id } = only(
      await db
        .insert(releases)
        .values({
          apps,
          withdrawn: withdrawnAfter(current, apps, WITHDRAWING.includes(action)),
          clientVersion,
          undoesTo,
          // Consoles already released know only the actions of their day.
          action: action === 'retire' ? 'withdraw' : action,
          changes,
          actor: deployer.name,
          reason,
          createdAt,
        })
        .returning({ id: releases.id }),
    );
    await db
      .update(appVersions)
      .set({ lastServedAt: createdAt })
      .where(isOneOf(servedOnlyIn(before, apps)));
    await auditDeployer(context, deployer, action, { release: id });
    return { releaseId: id, ...outcome };
  });
}

/** Only incoming files are read back, so that damage to one app never blocks the repair of another. */
async function passGate(
  { db, storage }: Context,
  builds: Published[],
  incoming: string[],
  deadEnds: string[],
  drawingProblems: string[],
): Promise<void> {
  // Reading whole builds back from a distant store can outlast the idle timeout.
  await db.runOnceUntimed();
  const damage = await Promise.all(
    builds
      .filter(({ manifest }) => incoming.includes(labelOf(manifest)))
      .map((build) => damagedFiles(storage, build)),
  );
  const problems = [...problemsOf(builds), ...deadEnds, ...damage.flat()];
  // A version that is incompatible or damaged cannot be drawn either, and saying so would add nothing.
  if (problems.length === 0) problems.push(...drawingProblems);
  if (problems.length > 0)
    throw new Refusal('conflict', 'Refused. Nothing was changed.', ...problems);
}
