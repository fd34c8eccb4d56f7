import { isPushService } from './push-services';

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://db5p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://name@fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com.example.test/a', false],
  ['https://example.test/.push.apple.com', false],
])('%s is read as a push service: %s', (endpoint, isKnown) => {
  expect(isPushService({}, endpoint)).toBe(isKnown);
  expect(isPushService({ PUSH_SERVICE_URL: 'http://stand-in.test' }, endpoint)).toBe(false);
});
