import {
  TenantType,
  type CallInput,
  type CallName,
  type CallOutput,
} from '@touchline/shared/contracts';
import { FIRST_NAMES, SURNAME_STARTS } from '../../sandbox/src/demo/athlete-ingredients';

const pageSize = 25;
const [firstName = ''] = FIRST_NAMES;
const [surname = ''] = SURNAME_STARTS;
const NAMES = [firstName, surname, `${firstName} ${surname}`, '4242'].map((searchString) => ({
  searchString,
}));
const PAGES = [{}, { page: 2 }, { page: 40 }];

const sorts = (...keys: string[]) =>
  keys.flatMap((sortBy) => [{ sortBy }, { sortBy, sortByDescending: true }]);

type ListName = {
  [Name in CallName]: CallOutput<Name> extends { list: unknown[] } ? Name : never;
}[CallName];

const list = <Name extends ListName>(name: Name, inputs: CallInput<Name>[]) => ({
  name,
  inputs: inputs.map((input) => ({ pageSize, ...input })),
});

/** What a host asks of each list. Every one of these has rows. */
export const listPages = (lastWeek: string) => ({
  people: list('POST /people/list', [
    ...[...PAGES, ...NAMES, ...sorts('Name', 'Email', 'CreatedDate', 'LastLoginDate')],
    { extraFilters: { isHost: true } },
  ]),
  organisations: list('POST /tenants/list', [
    ...[...PAGES, ...NAMES.slice(0, 3), ...sorts('Name', 'CreatedDate')],
    { extraFilters: { tenantAccountType: TenantType.Club } },
  ]),
  'audit log': list('POST /audit/list', [
    ...[...PAGES, ...NAMES, { searchString: 'invitation' }, { from: lastWeek }],
    ...[{ personId: 4242 }, { organisationId: 4242 }, { action: 'post.deleted' }],
  ]),
  profiles: list('GET /moderation/profiles', [
    ...[...PAGES, ...NAMES],
    ...([{ standing: 'hidden' }, { standing: 'unverified' }] as const),
  ]),
  reported: list('GET /moderation/reported', PAGES),
  disputes: list('GET /disputes/list', PAGES.slice(0, 2)),
});
