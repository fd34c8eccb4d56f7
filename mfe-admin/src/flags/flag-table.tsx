import { formatDateTime } from '@touchline/shared/contracts';
import { describeFlagAudience } from '@touchline/shared/contracts/flags/describe-flag';
import type { Flag } from '@touchline/shared/contracts/flags/flag';
import { Cluster, EmptyState, IconButton, Table } from '@touchline/shared/ui';
import { Pencil, ToggleRight, Trash2 } from 'lucide-react';

interface FlagTableProps {
  flags: Flag[];
  onTask: (kind: 'edit' | 'delete', flag: Flag) => void;
}

export function FlagTable({ flags, onTask }: FlagTableProps) {
  return (
    <Table
      caption="Flags"
      rows={flags}
      rowKey={({ name }) => name}
      columns={[
        { header: 'Flag', cell: ({ name }) => <strong>{name}</strong> },
        { header: 'On for', cell: describeFlagAudience },
        { header: 'Changed', cell: ({ updatedAt }) => formatDateTime(updatedAt) },
        {
          header: 'Actions',
          align: 'end',
          cell: (flag) => (
            <Cluster gap={4} style={{ flexWrap: 'nowrap' }}>
              <IconButton
                icon={Pencil}
                label={`Edit ${flag.name}`}
                onClick={() => onTask('edit', flag)}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${flag.name}`}
                onClick={() => onTask('delete', flag)}
              />
            </Cluster>
          ),
        },
      ]}
      empty={
        <EmptyState title="No flags" icon={ToggleRight}>
          Add one to show an app or a feature to chosen organisations first.
        </EmptyState>
      }
    />
  );
}
