import { defineDomain } from '../core';
import { referenceListRoutes } from '../reference-lists/routes';
import { bookingTypes } from './tables';

export default defineDomain({
  routes: referenceListRoutes({ path: '/bookingtypes', noun: 'category', table: bookingTypes }),
});
