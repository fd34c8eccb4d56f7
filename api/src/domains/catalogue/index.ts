import { defineModule } from '../../kernel';
import { referenceRoutes } from './lists/lists';
import { placeRoutes } from './places/routes';

export {
  interestReworded,
  isInterestInUse,
  isSportInUse,
  isTopicInUse,
  sportReworded,
  topicDisabled,
} from './events';
export { offeredOptions } from './offered-options';
export { choose, chooseTopic, loadOptions, type Options } from './options';
export { townsNamed, type Town } from './places/gazetteer';
export { distance, roundMiles, type Location } from './places/location';
export { readDistricts } from './places/read-districts';
export { resolvePlace, resolveTown, type Place } from './places/resolve-place';
export { closestSpellings, deletionVariants, wordsOf } from './places/spelling';
export { reloadOptions } from './reload-options';
export { slugOf } from './slugs';

export default defineModule('catalogue', { routes: [...referenceRoutes, ...placeRoutes] });
