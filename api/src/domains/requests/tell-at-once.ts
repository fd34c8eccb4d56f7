import type { Notice } from '@touchline/shared/contracts/push/notice';
import { and, inArray } from 'drizzle-orm';
import type { Context, MailTemplate } from '../../kernel';
import { mailOwners } from '../identity';
import { memberships } from '../identity/tables';
import { notify } from '../notifications';

/** Tells the owners of these organisations of one request, by mail and on their phones. */
export async function tellAtOnce<Variables extends { guid: string; job: string[] }>(
  context: Context,
  tenantIds: number[],
  template: MailTemplate<Variables>,
  variables: NoInfer<Variables>,
  notice: Pick<Notice, 'title' | 'path'>,
): Promise<void> {
  if (tenantIds.length === 0) return;
  await mailOwners(
    context,
    template,
    tenantIds.map((tenantId) => ({ tenantId, variables })),
  );
  const owners = await context.db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(and(inArray(memberships.tenantId, tenantIds), memberships.owner));
  await notify(
    context,
    owners.map(({ id }) => id),
    { ...notice, body: variables.job.join('. '), tag: variables.guid },
  );
}
