import fc from 'fast-check';
import { matchRoutes } from 'react-router-dom';
import { routesNear } from './routes-near';

const pathOf = (...segments) =>
  fc.array(fc.constantFrom(...segments), { maxLength: 3 }).map((parts) => `/${parts.join('/')}`);

test('leaves out the routes of other areas', () => {
  const routes = ['/', '*', '/:handle', '/account', '/account/:tab', '/admin'];
  const near = routesNear(
    routes.map((path) => ({ path })),
    '/Account/profile',
  );
  expect(near.map(({ path }) => path)).toEqual(['*', '/:handle', '/account', '/account/:tab']);
});

test('never changes which route the router chooses', () => {
  const route = fc.record({
    path: fc.oneof(pathOf('a', 'B', 'a.b', 'a?', ':id', ':id?'), fc.constantFrom('*', '/a/*')),
  });
  fc.assert(
    fc.property(fc.array(route), pathOf('a', 'A', 'b', 'a.b', '%61', ''), (routes, pathname) => {
      const chosen = (among) => matchRoutes(among, { pathname })?.[0].route.path;
      expect(chosen(routesNear(routes, pathname))).toBe(chosen(routes));
    }),
    { seed: 1, numRuns: 500 },
  );
});
