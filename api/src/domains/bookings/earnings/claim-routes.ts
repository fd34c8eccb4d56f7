import { formatPence } from '@touchline/shared/contracts';
import { route } from '../../../kernel';
import { fullName, mailOwner } from '../../identity';
import { recordStep } from '../enquiries/record-step';
import { referenceOf } from '../terms';
import { totalOf } from './balances';
import { addClaim, withDirectPayment } from './direct-payment';
import { sharePaidMail } from './mails';

/** A payer's word changes no money. It tells the payee to look, and stops the reminders. */
export const claimRoutes = [
  route('POST /earnings/sayPaid', {
    access: 'signed-in',
    inPerson: true,
    handle({ caller: { tenant, user }, input: { guid } }, context) {
      const payment = { guid, payee: 'player', tenantId: tenant.id, role: 'payer' } as const;
      return withDirectPayment(context, payment, async (booking, pence) => {
        if (pence === 0 || !(await addClaim(context, booking, 'player'))) return;
        await recordStep(context, booking, {
          kind: 'message',
          detail: 'sayPaid',
          by: 'buyer',
          authorId: user.id,
          text: `${formatPence(pence)} has been sent. Please mark it as received when it arrives.`,
        });
      });
    },
  }),

  route('POST /earnings/sayClubPaid', {
    access: 'administrator',
    inPerson: true,
    handle: ({ caller: { tenant, user }, input }, context) =>
      context.db.transaction(async () => {
        const claimed: { clubId: number; id: number; pence: number }[] = [];
        for (const guid of input.guids.toSorted()) {
          const payment = { guid, payee: 'club', tenantId: tenant.id, role: 'payer' } as const;
          await withDirectPayment(context, payment, async (booking, pence) => {
            const { id, clubId } = booking;
            if (clubId && pence > 0 && (await addClaim(context, booking, 'club'))) {
              claimed.push({ clubId, id, pence });
            }
          });
        }
        for (const clubId of new Set(claimed.map((share) => share.clubId))) {
          const shares = claimed.filter((share) => share.clubId === clubId);
          await mailOwner(context, clubId, sharePaidMail, {
            player: fullName(user),
            amount: formatPence(totalOf(shares, 'pence')),
            references: shares
              .map(({ id }) => referenceOf(id))
              .sort()
              .join(', '),
          });
        }
      }),
  }),
];
