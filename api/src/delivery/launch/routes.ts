import { eq } from 'drizzle-orm';
import { audit, found, route, type Context } from '../../kernel';
import { backupStep } from './backup-step';
import { readFacts, saveFact } from './facts';
import { serviceSteps, tryServices } from './service-steps';
import { settingSteps } from './setting-steps';
import { launchFacts } from './tables';

async function checklist(context: Context) {
  const facts = await readFacts(context.db);
  return [
    ...settingSteps(context.settings),
    ...serviceSteps(context, facts),
    backupStep(context, facts),
  ];
}

export const launchRoutes = [
  route('GET /launch/checklist', {
    access: 'host',
    handle: async (_, context) => ({ steps: await checklist(context) }),
  }),

  route('POST /launch/tryServices', {
    access: 'host',
    rateLimit: 'LINK',
    handle: (_, context) => tryServices(context),
  }),

  route('POST /launch/declare', {
    access: 'host',
    handle: ({ input: { id, isMade }, caller }, context) =>
      context.db.transaction(async (db) => {
        const steps = await checklist(context);
        found(
          steps.filter((step) => step.id === id && step.declaration),
          'declaration',
        );
        const name = `declared:${id}` as const;
        if (isMade) await saveFact(db, { name, at: context.clock.now() });
        else await db.delete(launchFacts).where(eq(launchFacts.name, name));
        await audit(context, 'launch.declared', caller, { details: { step: id, isMade } });
      }),
  }),
];
