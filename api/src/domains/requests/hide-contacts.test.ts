import { hideContacts } from './hide-contacts';

it.each([
  ...['07700 900123', '07700-900-123', '+44 (0)7700 900123', '(0113) 496 0000', '0044 7700 900123'],
  ...["jo.o'hara+work@bistro.co.uk", 'jo (at) bistro.example', 'JO @ BISTRO.EXAMPLE'],
])('hides %s', (contact) => {
  expect(hideContacts(`Try ${contact}, please.`)).toBe('Try [shared once booked], please.');
});

it.each([
  'From 09:00 on 01/03/2027 to 02/03/2027 17:00',
  '01.03.2027 - 05.03.2027, or 06-03-27 0900',
  '£1,000 2000 3000 guests, 10 000 000 000 views',
  'Tag @the.bistro, and meet @ LS1 4AP',
])('leaves %s', (text) => {
  expect(hideContacts(text)).toBe(text);
});
