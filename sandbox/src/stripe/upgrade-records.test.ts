import { createTestClock } from '@touchline/api/testing';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStripe } from '.';
import { clientOf } from './testing/start-paying-site';

const charge = {
  object: 'charge',
  customer: 'cus_1',
  invoiceId: 'in_1',
  created: 1,
  status: 'succeeded',
  amount: 12000,
  amount_refunded: 0,
  refunded: false,
};

/** As a release from before Connect saved it. */
const SAVED = {
  charges: [
    { ...charge, id: 'ch_1', disputed: false },
    { ...charge, id: 'ch_2', disputed: true },
  ],
  disputes: [{ id: 'dp_1', object: 'dispute', charge: 'ch_2', status: 'needs_response' }],
};

test("an earlier demo's charges count in the balance, and its disputes stay open", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'touchline-stripe-'));
  writeFileSync(join(dataDir, 'stripe.json'), JSON.stringify(SAVED));
  const standIn = await startStripe({
    dataDir,
    clock: createTestClock(),
    publicUrl: 'http://localhost',
  });
  try {
    const stripe = clientOf(standIn);
    expect((await stripe.balance.retrieve()).available).toMatchObject([{ amount: 12000 }]);
    expect(await stripe.disputes.retrieve('dp_1')).toMatchObject({ status: 'needs_response' });
    expect(await stripe.refunds.create({ charge: 'ch_1' })).toMatchObject({ amount: 12000 });
  } finally {
    await standIn.close();
    rmSync(dataDir, { recursive: true });
  }
});
