import { defineModule } from '../../kernel';
import { configuration, health } from './routes';
import { configurationSettings } from './settings';

export { configurationOf } from './configuration-of';

export default defineModule('configuration', {
  settings: configurationSettings,
  routes: [configuration, health],
});
