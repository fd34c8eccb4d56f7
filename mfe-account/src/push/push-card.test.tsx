import { screen, waitFor } from '@testing-library/react';
import { fakeApi, inputsOf, renderPage, signIn } from '@touchline/shared/testing';
import { PushCard } from './push-card';

const SUBSCRIPTION = { endpoint: 'https://push.example.test/1', keys: { p256dh: 'a', auth: 'b' } };

function fakePush(answer) {
  let held = null;
  const pushManager = {
    getSubscription: async () => held,
    subscribe: async () =>
      (held = {
        ...SUBSCRIPTION,
        toJSON: () => SUBSCRIPTION,
        unsubscribe: async () => (held = null),
      }),
  };
  const registered = Promise.resolve({ pushManager });
  navigator.serviceWorker = {
    ready: registered,
    register: () => registered,
    getRegistration: () => registered,
  };
  window.PushManager = {};
  window.Notification = {
    permission: 'default',
    requestPermission: async () => (Notification.permission = answer),
  };
}
afterEach(() => delete window.PushManager);

async function open(answer) {
  let isOn = false;
  const turning = (to) => () => ((isOn = to), null);
  signIn();
  fakePush(answer);
  fakeApi({
    'GET /push/status': () => ({ isOn, serverKey: 'key' }),
    'POST /push/subscribe': turning(true),
    'POST /push/unsubscribe': turning(false),
  });
  const user = renderPage(<PushCard />);
  const toggle = screen.getByRole('switch');
  await waitFor(() => expect(toggle).toBeEnabled());
  await user.click(toggle);
  return { user, toggle };
}

test('the switch subscribes this browser, and unsubscribes it', async () => {
  const { user, toggle } = await open('granted');
  await waitFor(() => expect(toggle).toBeChecked());
  expect(inputsOf('POST /push/subscribe')).toEqual([SUBSCRIPTION]);

  await user.click(toggle);
  await waitFor(() => expect(toggle).not.toBeChecked());
});

test('a browser that refuses says how to allow it', async () => {
  const { toggle } = await open('denied');
  await screen.findByText(/Allow them in its settings/);
  expect(toggle).not.toBeChecked();
});

test('a browser without push says what to do on an iPhone', () => {
  renderPage(<PushCard />);
  expect(screen.getByText(/Add to Home Screen/)).toBeVisible();
});
