import { defineDomain } from '../core';
import { activationRoutes } from './activation';
import { loginRoutes } from './login';

export default defineDomain({ routes: [...loginRoutes, ...activationRoutes] });
