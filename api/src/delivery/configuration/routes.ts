import { Refusal, route } from '../../kernel';
import { configurationOf } from './configuration-of';

export const configuration = route('GET /configuration', {
  access: 'public',
  handle: (_, context) => configurationOf(context),
});

export const health = route('GET /health', {
  access: 'public',
  async handle(_, { db, log }) {
    await db.executeSql('select 1').catch((err: unknown) => {
      log.error({ err }, 'The database cannot be reached');
      throw new Refusal('unavailable', 'The database cannot be reached.');
    });
    return { ready: true };
  },
});
