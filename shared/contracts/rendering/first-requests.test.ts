import { normalAddress } from './address';
import { firstRequestsOf } from './first-requests';

const STATUS = '/tenants/getCurrentTenantStatus';
const firstCalls = [
  {
    call: 'GET /a',
    input: { q: '?q', page: '?page=1', id: ':id', all: true },
    when: { kind: null },
  },
  { call: 'GET /b', when: { kind: 'teams' } },
  { call: 'GET /mine', signedIn: true },
];
const requestsAt = (query, rules) =>
  firstRequestsOf(
    { access: 'public', firstCalls, ...rules },
    { id: 'x&y' },
    new URLSearchParams(query),
  );

test('first calls are filled in from the address, as text', () => {
  const request = '/a?all=true&id=x%26y&page=1&q=%3Aid+%3F';
  expect(requestsAt({ q: ':id ?' })).toEqual({
    visitor: [request],
    signedIn: [STATUS, request, '/mine'],
  });
  expect(requestsAt('q=+&page=2').visitor).toEqual(['/a?all=true&id=x%26y&page=2']);
  expect(requestsAt('kind=teams').visitor).toEqual(['/b']);
});

test('none is made for someone whom the route sends elsewhere', () => {
  expect(requestsAt('', { access: 'signed-in' }).visitor).toEqual([]);
  expect(requestsAt('', { whenSignedIn: '/feed' }).signedIn).toEqual([STATUS]);
});

test('addresses that show the same page are spelt alike', () => {
  const query = new URLSearchParams('sport=golf&q=&utm_source=mail&place=Leeds');
  expect(normalAddress('/find-talent/', query)).toBe('/find-talent?place=Leeds&sport=golf');
  expect(normalAddress('/', new URLSearchParams('gclid=1'))).toBe('/');
});
