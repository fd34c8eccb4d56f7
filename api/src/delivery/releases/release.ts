import { describeAudience, tenantsOf } from '@touchline/shared/contracts/releases/describe-change';
import type { LiveSet } from '@touchline/shared/contracts/releases/release';
import { labelOf, type AppVersion } from '@touchline/shared/contracts/releases/release-map';
import { eq } from 'drizzle-orm';
import { tenants } from '../../domains/identity/tables';
import { ask, emit, found, Refusal, route } from '../../kernel';
import { appendRelease } from './append-release';
import { requireApps, requireDeployer } from './deployer';
import { problemsDrawing, released } from './events';
import { withCanary, withStable } from './live-set';

export const release = route('POST /releases/release', {
  access: 'deployer',
  async handle({ input, request }, context) {
    const { versions, percent, replaceCanary = true, reason, dryRun, expectedChanges } = input;
    const { db, clock } = context;
    const deployer = await requireDeployer(context, request);
    const wanted = Object.entries(versions).map(([app, version]) => ({ app, version }));
    requireApps(deployer, Object.keys(versions));
    const tenantIds = tenantsOf(input);
    for (const id of tenantIds)
      found(await db.select().from(tenants).where(eq(tenants.id, id)), `organisation ${id}`);
    const [tenantId, ...others] = tenantIds;
    const audience = { percent, tenantId, otherTenantIds: others.length > 0 ? others : undefined };

    const onTrial = (set: LiveSet, { app, version }: AppVersion) => {
      const slot = set[app];
      if (!slot)
        throw new Refusal(
          'conflict',
          `${app} has no stable version to compare a canary with. Preview it, then release it.`,
        );
      if (slot.version === version)
        throw new Refusal(
          'conflict',
          `${labelOf({ app, version })} is already the stable version.`,
        );
      if (!replaceCanary && slot.canary && slot.canary.version !== version)
        throw new Refusal(
          'conflict',
          `${app}@${slot.canary.version} is already on trial, for ${describeAudience(slot.canary)}. Promote or abort it first, or add --replace.`,
        );
      // Widening a trial keeps its evidence.
      const since =
        slot.canary?.version === version ? slot.canary.since : clock.now().toISOString();
      return withCanary(set, app, { version, ...audience, since });
    };

    const isCanary = percent !== undefined || tenantId !== undefined;
    // Drawing waits on another process, so it is done before the registry is locked.
    const drawingProblems = await ask(context, problemsDrawing, wanted);
    const outcome = await appendRelease(context, {
      drawingProblems,
      reason,
      dryRun,
      expectedChanges,
      deployer,
      action: isCanary ? 'canary' : 'release',
      decide: (live) => ({ apps: wanted.reduce(isCanary ? onTrial : withStable, live) }),
    });
    if (!dryRun && outcome.changes.length > 0) await emit(context, released, null);
    return outcome;
  },
});
