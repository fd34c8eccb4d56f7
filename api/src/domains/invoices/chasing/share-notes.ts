import { formatPence } from '@touchline/shared/contracts';
import { inLondon } from '@touchline/shared/contracts/bookings/london-time';
import * as paths from '@touchline/shared/contracts/paths';
import { defineMail, type Context } from '../../../kernel';
import { sharesOwed, totalOf } from '../../bookings';
import { mailOwners } from '../../identity';
import { shareNotes } from '../tables';

const shareNoteMail = defineMail({
  id: 'club-share-note',
  name: 'Monthly note of club shares',
  kind: 'service',
  sentWhen: 'A month begins, and a player who was paid directly owes their club its share.',
  subject: 'You owe {{ club }} {{ amount }}',
  heading: 'Your club’s share',
  paragraphs: [
    '{{ club }} is owed {{ amount }} from your bookings: {{ shares }}.',
    '{% if paymentDetails == "" %}Ask the club how to pay it.{% else %}Its payment details are below.{% endif %} Once you have paid, choose "I Have Paid" under Earnings.',
  ],
  quote: '{{ paymentDetails }}',
  action: { label: 'Open Earnings', path: paths.earnings },
  example: {
    club: 'Kirkstall Rovers',
    amount: '£165',
    shares: '£120 for B000123, £45 for B000131',
    paymentDetails: 'Kirkstall Rovers, sort code 00-00-00, account 00000000',
  },
});

/** Once a month, tells each player what earlier months have left them owing a club. */
export function sendShareNotes(context: Context): Promise<void> {
  const month = inLondon(context.clock.now()).date.slice(0, 7);
  return context.db.transaction(async (db) => {
    const [isNew] = await db.insert(shareNotes).values({ month }).onConflictDoNothing().returning();
    if (!isNew) return;
    await db.runOnceUntimed();

    const notes = (await sharesOwed(db)).flatMap(
      ({ playerId, clubName, paymentDetails, shares }) => {
        const due = shares.filter(
          ({ completedAt, saidPaidAt }) => !saidPaidAt && inLondon(completedAt).date < month,
        );
        if (playerId === null || due.length === 0) return [];
        const variables = {
          club: clubName,
          amount: formatPence(totalOf(due, 'pence')),
          shares: due.map((each) => `${formatPence(each.pence)} for ${each.reference}`).join(', '),
          paymentDetails: paymentDetails ?? '',
        };
        return { tenantId: playerId, variables };
      },
    );
    await mailOwners(context, shareNoteMail, notes);
  });
}
