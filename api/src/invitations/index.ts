import { defineDomain } from '../core';

export default defineDomain({ routes: [] });
