import type { CallInput } from '@touchline/shared/contracts';
import { Field, SearchInput, Select, useListParams } from '@touchline/shared/ui';
import type { Squad } from './member-progress';
import styles from './squad.module.css';

type Filter = Pick<CallInput<'GET /clubs/getSquad'>, 'status' | 'isPaidFor'>;

const STATUSES = new Map<string, [label: string, filter: Filter]>([
  ['', ['Everyone', {}]],
  ['Named', ['To confirm', { status: 'Named' }]],
  ['Joined', ['In the squad', { status: 'Joined' }]],
  ['Invited', ['Invited', { status: 'Invited' }]],
  ['Expired', ['Link expired', { status: 'Expired' }]],
  ['Declined', ['Declined', { status: 'Declined' }]],
  ['paid', ['You pay on option 1', { isPaidFor: true }]],
  ['unpaid', ['They pay on option 1', { isPaidFor: false }]],
]);

/** The filters in the page's address, as the call takes them. */
export function useSquadFilters() {
  const { q, status = '', group } = useListParams().filters;
  return { searchString: q, group, ...STATUSES.get(status)?.[1] };
}

export function SquadFilters({ groups = [] }: Pick<Squad, 'groups'>) {
  const { filters, setFilters } = useListParams();
  const { q = '', status = '', group = '' } = filters;
  const isEmptied = group !== '' && !groups.some(({ name }) => name === group);

  return (
    <div role="search" className={styles.filters}>
      <Field label="Search" className={styles.search}>
        <SearchInput
          value={q}
          placeholder="Name or email"
          onSearch={(typed) => setFilters({ q: typed }, { replace: true })}
        />
      </Field>
      <Field label="Status">
        <Select value={status} onChange={({ target }) => setFilters({ status: target.value })}>
          {[...STATUSES].map(([value, [label]]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Group">
        <Select value={group} onChange={({ target }) => setFilters({ group: target.value })}>
          <option value="">{groups.length > 0 ? 'All groups' : 'No groups yet'}</option>
          {(isEmptied ? [...groups, { name: group, size: 0 }] : groups).map(({ name, size }) => (
            <option key={name} value={name}>
              {name} ({size})
            </option>
          ))}
        </Select>
      </Field>
    </div>
  );
}
