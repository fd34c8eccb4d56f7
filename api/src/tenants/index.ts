import { defineDomain } from '../core';
import { onboardingRoutes } from './onboarding';

export default defineDomain({ routes: onboardingRoutes });
