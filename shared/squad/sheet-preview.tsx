import type { ReactNode } from 'react';
import type { SheetRow } from '../contracts/clubs/squad-player';
import { Alert, Badge, Table, type Column } from '../ui';
import styles from './sheet-preview.module.css';

export const players = (count: number) => `${count} ${count === 1 ? 'player' : 'players'}`;

const COLUMNS: Column<SheetRow>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'First name', cell: ({ firstName }) => firstName },
  { header: 'Last name', cell: ({ lastName }) => lastName },
  { header: 'Email', cell: ({ email }) => email },
  {
    header: 'Check',
    cell: ({ problems }) =>
      problems.length === 0 ? (
        <Badge tone="success">Ready</Badge>
      ) : (
        <span className={styles.problems}>{problems.join('. ')}</span>
      ),
  },
];

interface SheetPreviewProps {
  rows: SheetRow[];
  readyCount: number;
  /** The button that sends them. It goes above the rows, of which there may be hundreds. */
  children: ReactNode;
}

export function SheetPreview({ rows, readyCount, children }: SheetPreviewProps) {
  const faulty = rows.length - readyCount;
  const faultsFirst = rows.toSorted(
    (a, b) => Math.sign(b.problems.length) - Math.sign(a.problems.length),
  );
  return (
    <>
      {faulty === 0 ? (
        <Alert tone="info" messages={`${players(readyCount)} ready. Nothing has been sent yet.`} />
      ) : (
        <Alert
          tone="warning"
          messages={`${players(readyCount)} ready, and ${faulty} left out. Mend the rows above and preview again, or go on without them.`}
        />
      )}
      {readyCount > 0 && <div>{children}</div>}
      <Table caption="Preview" columns={COLUMNS} rows={faultsFirst} rowKey={({ row }) => row} />
    </>
  );
}
