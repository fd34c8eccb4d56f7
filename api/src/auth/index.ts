import { defineDomain } from '../core';
import { loginRoutes } from './login';

export default defineDomain({ routes: loginRoutes });
