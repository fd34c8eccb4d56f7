import { screen, within } from '@testing-library/react';
import { UserRole } from '@touchline/shared/contracts';
import {
  aSubscription,
  aTenant,
  fakeApi,
  inputsOf,
  networkFailure,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import PaymentsPage from './payments-page';

const until = '2027-03-01T12:00:00.000Z';
const subscription = (state) =>
  aSubscription({
    standing: { state, until, clubName: 'Test Rovers' },
    paymentCustomerId: 'cus_1',
  });

function open(answers, { claims, url } = {}) {
  signIn(claims);
  fakeApi({
    'GET /payments/getSubscription': subscription('trial'),
    'POST /payments/getInvoices': { list: [], totalCount: 0 },
    'GET /talent/myFigures': {
      country: 'GB',
      drops: 0,
      followers: 0,
      raisedPence: 950_00,
      days: [
        { day: '2027-01-01', views: 30, enquiries: 1 },
        { day: '2027-01-02', views: 12, enquiries: 2 },
      ],
    },
    ...answers,
  });
  return renderPage(<PaymentsPage />, { url });
}
const button = (name) => screen.findByRole('button', { name });

test('beside Subscribe, a player sees what being listed has brought', async () => {
  open();
  expect((await screen.findByText('£950')).parentElement).toHaveTextContent('Fees earned');
  expect(screen.getByText('Profile views').parentElement).toHaveTextContent('42');
  expect(screen.getByText('Enquiries').parentElement).toHaveTextContent('3');
});

test.each([
  ['trial', /free trial ends on 01\/03\/2027/, ['Apply', 'Subscribe']],
  ['expired', /cannot find your profile/, ['Apply', 'Subscribe']],
  ['active', /Renews on 01\/03\/2027 at £120/, ['Change card', 'Cancel subscription']],
  ['ending', /ends on 01\/03\/2027/, ['Resume subscription', 'Change card']],
  ['past-due', /change your card by 01\/03\/2027/, ['Change card']],
  ['paid-by-club', /Test Rovers pays your subscription/, []],
  ['handing-over', /From then, Test Rovers pays/, []],
  ['free', /nothing to pay/, []],
])('a subscription that is %s says so, with what can be done', async (state, text, buttons) => {
  open({ 'GET /payments/getSubscription': subscription(state) });
  expect(await screen.findByText(text)).toBeVisible();
  expect(await screen.findByText('There are no invoices')).toBeVisible();
  expect(screen.queryAllByRole('button').map((each) => each.textContent)).toEqual(buttons);
});

test('invoices show their total and a download, when they have one', async () => {
  const invoice = { created: until, status: 'paid', currency: 'gbp', total: 9000 };
  const list = [
    { ...invoice, id: 'in_1', invoiceNumber: 'A-1', invoicePdf: 'https://pay.test/1.pdf' },
    { ...invoice, id: 'in_2', invoiceNumber: null, invoicePdf: null },
  ];
  open({ 'POST /payments/getInvoices': { list, totalCount: 2 } });

  const row = await screen.findByRole('row', { name: /A-1 01\/03\/2027 12:00 Paid 90.00 GBP/ });
  expect(within(row).getByRole('link')).toHaveAttribute('href', 'https://pay.test/1.pdf');
  expect(screen.getAllByRole('link', { name: /Download/ })).toHaveLength(1);
});

test.each([
  ['GET /payments/getSubscription', 'Error getting subscription status'],
  ['POST /payments/getInvoices', 'Error getting invoices'],
])('a failure of %s is reported', async (name, message) => {
  open({ [name]: networkFailure });
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

test('a code lowers the price, and survives a failed checkout', async () => {
  const user = open({
    'POST /payments/validatePromotionalCode': {
      code: 'K25',
      discountPence: 3000,
      totalPence: 9000,
    },
    'POST /payments/createCheckoutSession': refusal('The payment provider is not answering.'),
  });
  await user.type(await screen.findByLabelText('Promotion code'), 'k25{Enter}');
  expect(await screen.findByText('£90')).toBeVisible();
  await user.click(await button('Subscribe'));

  expect(await screen.findByRole('alert')).toHaveTextContent('not answering');
  expect(inputsOf('POST /payments/createCheckoutSession')).toEqual([{ promotionalCode: 'k25' }]);
  expect(screen.getByLabelText('Promotion code')).toHaveValue('k25');
});

test.each([
  [2, 'a year for your first 2 years'],
  [null, 'a year, for as long as you subscribe'],
])('a code that lasts %s years says so', async (years, text) => {
  const promotion = { code: 'K', discountPence: 3000, totalPence: 9000, years };
  const user = open({ 'POST /payments/validatePromotionalCode': promotion });
  await user.type(await screen.findByLabelText('Promotion code'), 'k{Enter}');
  expect(await screen.findByText(text)).toBeVisible();
});

test('an open invoice links to where it is paid', async () => {
  const paymentUrl = 'https://pay.test/in_1';
  const invoice = {
    id: 'in_1',
    invoiceNumber: 'A-1',
    created: until,
    currency: 'gbp',
    total: 9000,
  };
  const list = [{ ...invoice, status: 'open', invoicePdf: null, duePence: 5400, paymentUrl }];
  open({ 'POST /payments/getInvoices': { list, totalCount: 1 } });
  expect(await screen.findByRole('link', { name: 'Pay £54' })).toHaveAttribute('href', paymentUrl);
});

test('coming back from checkout confirms the payment and shows the new state', async () => {
  let state = 'expired';
  open(
    {
      'GET /payments/getSubscription': () => subscription(state),
      'POST /payments/validateSession': () => {
        state = 'active';
        return { paid: true };
      },
    },
    { url: '/?session_id=cs_1' },
  );
  expect(await screen.findByText('Payment received')).toBeVisible();
  expect(await screen.findByText(/Renews on/)).toBeVisible();
});

test('cancelling asks first, and can be undone', async () => {
  let state = 'active';
  const user = open({
    'GET /payments/getSubscription': () => subscription(state),
    'POST /tenants/setCancelAtPeriodEnd': ({ value }) => {
      state = value ? 'ending' : 'active';
      return null;
    },
  });
  await user.click(await button('Cancel subscription'));
  expect(state).toBe('active');
  await user.click(await button('Yes, cancel it'));
  await user.click(await button('Resume subscription'));
  expect(await screen.findByText(/Renews on/)).toBeVisible();
});

test('a standard user sees the subscription but cannot change it', async () => {
  open({}, { claims: { currentTenant: aTenant({ userRole: UserRole.User }) } });
  expect(await screen.findByText(/Only an Administrator/)).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
