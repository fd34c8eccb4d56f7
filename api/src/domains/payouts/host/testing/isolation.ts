import { theirs } from '../../../../testing/isolation';
import { paymentProblems } from '../../tables';

async function aDifference({ site }) {
  const difference = {
    kind: 'difference',
    subject: 'tr_1',
    pence: 100,
    detail: 'A stray transfer.',
  };
  const [{ id }] = await site.db
    .insert(paymentProblems)
    .values({ ...difference, openedAt: site.clock.now() })
    .returning();
  return { id, remedy: 'dismiss' };
}

export default {
  'GET /paymentProblems/summary': theirs('host'),
  'GET /paymentProblems/list': theirs('host'),
  'POST /paymentProblems/resolve': theirs('host', aDifference),
};
