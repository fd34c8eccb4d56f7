import { eq } from 'drizzle-orm';
import { found, hashSecret, newSecret, Refusal, route } from '../../kernel';
import { auditDeployer, requireAllApps, requireDeployer } from './deployer';
import { deployTokens } from './tables';

export const createToken = route('POST /releases/createToken', {
  access: 'deployer',
  async handle({ input: { name, apps, serverCode = false }, request }, context) {
    const { db, clock } = context;
    const deployer = await requireDeployer(context, request);
    requireAllApps(deployer);

    const token = `deploy_${newSecret()}`;
    const created = await db
      .insert(deployTokens)
      .values({ name, apps, serverCode, hash: hashSecret(token), createdAt: clock.now() })
      .onConflictDoNothing()
      .returning();
    if (created.length === 0)
      throw new Refusal('conflict', `There is already a token named '${name}'.`);
    await auditDeployer(context, deployer, 'tokenCreated', {
      apps,
      ...(serverCode && { serverCode }),
    });
    return { token };
  },
});

export const listTokens = route('GET /releases/listTokens', {
  access: 'deployer',
  async handle({ request }, context) {
    requireAllApps(await requireDeployer(context, request));
    return context.db.select().from(deployTokens).orderBy(deployTokens.name);
  },
});

export const revokeToken = route('POST /releases/revokeToken', {
  access: 'deployer',
  async handle({ input: { name }, request }, context) {
    const deployer = await requireDeployer(context, request);
    requireAllApps(deployer);
    const revoked = await context.db
      .delete(deployTokens)
      .where(eq(deployTokens.name, name))
      .returning();
    const { apps } = found(revoked, `token '${name}'`);
    await auditDeployer(context, deployer, 'tokenRevoked', { apps });
  },
});
