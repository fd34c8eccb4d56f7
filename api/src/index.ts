export type { Context } from './core';
export { createClock, type Clock, type MovableClock } from './core/clock';
export { StartupError } from './core/startup-error';
export { createSite, type Site } from './create-site';
export { listen } from './listen';
export { readProductionSettings } from './production/read-production-settings';
export { localSecret } from './settings/local-secret';
export { RAISED_ADDRESS_LIMITS } from './settings/rate-limit-settings';
export {
  readSettings,
  withoutBlanks,
  type Environment,
  type Settings,
} from './settings/read-settings';
export { startServer } from './start-server';
