import { defineDomain } from '../core';
import { referenceListRoutes } from './routes';
import { countries, currencies } from './tables';

export default defineDomain({
  routes: [
    ...referenceListRoutes({ path: '/countries', noun: 'country', table: countries }),
    ...referenceListRoutes({ path: '/currencies', noun: 'currency', table: currencies }),
  ],
});
