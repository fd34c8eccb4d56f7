import { and, eq, inArray } from 'drizzle-orm';
import type { Context, MailTemplate } from '../../../kernel';
import { memberships, users } from '../users/tables';

/** Queues a mail to the owner of each of these organisations, in a fixed number of queries. */
export async function mailOwners<Variables extends object>(
  { db, mail }: Context,
  template: MailTemplate<Variables>,
  mails: { tenantId: number; variables: NoInfer<Variables> }[],
): Promise<void> {
  if (mails.length === 0) return;
  const tenantIds = mails.map(({ tenantId }) => tenantId);
  const owners = await db
    .select({ tenantId: memberships.tenantId, email: users.email })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(inArray(memberships.tenantId, tenantIds), memberships.owner));
  const addresses = new Map(owners.map(({ tenantId, email }) => [tenantId, email]));

  await mail.sendMany(
    template,
    mails.flatMap(({ tenantId, variables }) => {
      const to = addresses.get(tenantId);
      return to ? [{ to, variables }] : [];
    }),
  );
}

/** Queues a mail to whoever owns an organisation. */
export function mailOwner<Variables extends object>(
  context: Context,
  tenantId: number,
  template: MailTemplate<Variables>,
  variables: NoInfer<Variables>,
): Promise<void> {
  return mailOwners(context, template, [{ tenantId, variables }]);
}
