import { checkFirstCalls } from './check-first-calls';

const check = (call) =>
  checkFirstCalls({ path: '/people/:handle', access: 'public', firstCalls: [call] });

test('a call that exists, with inputs that it takes, is accepted', () => {
  expect(() => check({ call: 'GET /talent/athlete', input: { handle: ':handle' } })).not.toThrow();
});

test.each([
  [{ call: 'GET /talent/athletes' }, 'the API has no such call'],
  [{ call: 'POST /auth/login' }, 'only a GET'],
  [{ call: 'GET /talent/athlete', input: { name: ':handle' } }, 'it takes no name'],
  [{ call: 'GET /talent/athlete', input: { handle: ':name' } }, 'the path has no :name'],
  [{ call: 'GET /users/get', input: { id: '$userId' } }, 'a visitor has no $userId'],
])('%j is refused', (call, fault) => {
  expect(() => check(call)).toThrow(
    `/people/:handle declares the first call ${call.call}, but ${fault}`,
  );
});
