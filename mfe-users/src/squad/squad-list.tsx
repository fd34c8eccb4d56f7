import { formatCount } from '@touchline/shared/contracts';
import { AlertArea, Button, Checkbox, Cluster, type AlertMessage } from '@touchline/shared/ui';
import { useState } from 'react';
import { bulkChanges, type BulkChange } from './bulk-changes';
import { BulkDialog } from './bulk-dialog';
import type { Squad } from './member-progress';
import { SquadTable } from './squad-table';
import styles from './squad.module.css';

/** The table for an administrator, who can tick players and change them together. */
export function SquadList({ squad, isFiltered }: { squad: Squad; isFiltered: boolean }) {
  const { matchingIds = [], groups = [], option } = squad;
  const [ticked, setTicked] = useState(new Set<number>());
  const [asked, setAsked] = useState<{ change: BulkChange; ids: number[] }>();
  const [outcome, setOutcome] = useState<AlertMessage>();
  // A filter that hides a ticked player also keeps them out of any change.
  const ids = matchingIds.filter((id) => ticked.has(id));
  const total = formatCount(matchingIds.length);

  function toggle(id: number) {
    const next = new Set(ticked);
    if (!next.delete(id)) next.add(id);
    setTicked(next);
  }

  return (
    <>
      <AlertArea alert={outcome} />
      {matchingIds.length > 0 && (
        <div className={styles.selection}>
          <Checkbox
            label={`Select all ${total}`}
            hint={ids.length > 0 && `${formatCount(ids.length)} selected`}
            checked={ids.length === matchingIds.length}
            onChange={({ target }) => setTicked(new Set(target.checked ? matchingIds : []))}
          />
          {ids.length > 0 && (
            <Cluster role="group" aria-label="Change the selected players">
              {bulkChanges(option).map((change) => (
                <Button
                  key={change.label}
                  variant="secondary"
                  size="small"
                  onClick={() => setAsked({ change, ids })}
                >
                  {change.label}
                </Button>
              ))}
            </Cluster>
          )}
        </div>
      )}
      <SquadTable squad={squad} isFiltered={isFiltered} selection={{ ticked, toggle }} />
      {asked && (
        <BulkDialog
          {...asked}
          groups={groups.map(({ name }) => name)}
          onCancel={() => setAsked(undefined)}
          onDone={(alert) => {
            setOutcome(alert);
            setAsked(undefined);
            setTicked(new Set());
          }}
        />
      )}
    </>
  );
}
