import { TenantType, UserRole } from '@touchline/shared/contracts';
import { and, eq } from 'drizzle-orm';
import { audit, found, Refusal, route } from '../core';
import { fullName } from '../users/describe-user';
import { getUser } from '../users/find-user';
import { memberships } from '../users/tables';
import { ownershipMail } from './mails';

export const ownershipRoutes = [
  route('POST /tenants/transferOwnership', {
    access: 'administrator',
    handle({ input: { userId }, caller }, context) {
      const { user, tenant } = caller;
      const isMember = (id: number) =>
        and(eq(memberships.tenantId, tenant.id), eq(memberships.userId, id));
      if (tenant.tenantAccountType === TenantType.Individual) {
        throw new Refusal('invalid', "A player's account cannot be handed to someone else.");
      }
      if (userId === user.id) throw new Refusal('invalid', 'Please choose another user.');

      return context.db.transaction(async (db) => {
        // Stepping down is also the check, so that of two transfers at once only one happens.
        const [steppedDown] = await db
          .update(memberships)
          .set({ owner: false })
          .where(and(isMember(user.id), eq(memberships.owner, true)))
          .returning();
        if (!steppedDown) throw new Refusal('forbidden', 'Only the owner can transfer ownership.');

        const { loginEnabled } = found(
          await db
            .update(memberships)
            .set({ owner: true, userRole: UserRole.Administrator })
            .where(isMember(userId))
            .returning(),
          'user',
        );
        const { email, firstName, accountStatus } = await getUser(db, userId);
        if (!loginEnabled || accountStatus !== 'Active') {
          throw new Refusal('conflict', 'The new owner must be someone who can log in.');
        }

        await audit(context, 'tenant.transferred', caller, { subjectId: userId });
        const variables = { firstName, formerOwner: fullName(user), organisation: tenant.name };
        await context.mail.send(email, ownershipMail, variables);
      });
    },
  }),
];
