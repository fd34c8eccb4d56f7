import { MINUTE } from '@touchline/shared/contracts';
import { invoicesOf, startPayingSite, subscriptionOf, YEAR } from './testing/start-paying-site';

const site = await startPayingSite({ OPERATOR_VAT_NUMBER: 'GB123456789' });
afterEach(() => jest.restoreAllMocks());

const amountsOf = async (buyer) =>
  (await invoicesOf(buyer)).map(({ total, vatPence }) => [total, vatPence]);

test('the price shown is the price paid, and its invoice has the VAT within it and an address', async () => {
  const [player, other] = [
    await site.subscriber(),
    await site.subscriber({ promotionalCode: 'KICKOFF25' }),
  ];
  expect(await subscriptionOf(player)).toMatchObject({ renewalPence: 12000, vatPercent: 20 });
  expect(await amountsOf(player)).toEqual([[12000, 2000]]);
  expect(await amountsOf(other)).toEqual([[9000, 1500]]);

  const [invoice] = (await site.stripe.invoices.list({ customer: player.customer })).data;
  expect(invoice.customer_address).toMatchObject({ country: 'GB', line1: expect.any(String) });
  expect(invoice.footer).toContain('VAT number GB123456789');
});

test('a running subscription follows the operator into and out of VAT, at the same price', async () => {
  const unregister = () => jest.replaceProperty(site.settings, 'OPERATOR_VAT_NUMBER', undefined);
  async function renew() {
    await site.advance(MINUTE);
    await site.advance(YEAR);
  }
  unregister();
  const player = await site.subscriber();
  jest.restoreAllMocks();
  await renew();
  unregister();
  await renew();

  expect(await amountsOf(player)).toEqual([
    [12000, undefined],
    [12000, 2000],
    [12000, undefined],
  ]);
  expect(site.controls.records.taxRates).toHaveLength(1);
});
