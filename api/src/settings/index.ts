import { defineDomain } from '../core';
import { legalRoutes } from './legal-routes';
import { settingsRoutes } from './settings-routes';

export default defineDomain({ routes: [...settingsRoutes, ...legalRoutes] });
