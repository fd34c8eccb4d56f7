import { useState, type ReactNode } from 'react';
import type { SheetRow } from '../contracts/clubs/squad-player';
import { countOf } from '../contracts/talent/describe-figures';
import { Alert, Badge, Pagination, Stack, Table, type Column } from '../ui';
import styles from './sheet-preview.module.css';

export const players = (count: number) => countOf(count, 'player');

const PAGE_SIZE = 25;

const COLUMNS: Column<SheetRow>[] = [
  { header: 'Row', cell: ({ row }) => row },
  { header: 'First name', cell: ({ firstName }) => firstName },
  { header: 'Last name', cell: ({ lastName }) => lastName },
  { header: 'Email', cell: ({ email }) => email },
];

const GROUPS: Column<SheetRow> = { header: 'Groups', cell: ({ groups }) => groups?.join(', ') };

const CHECK: Column<SheetRow> = {
  header: 'Check',
  cell: ({ problems }) =>
    problems.length === 0 ? (
      <Badge tone="success">Ready</Badge>
    ) : (
      <span className={styles.problems}>{problems.join('. ')}</span>
    ),
};

interface SheetPreviewProps {
  rows: SheetRow[];
  readyCount: number;
  /** What sends them. It goes above the rows, of which there may be hundreds. */
  children: ReactNode;
}

export function SheetPreview({ rows, readyCount, children }: SheetPreviewProps) {
  const [page, setPage] = useState(1);
  const columns = [...COLUMNS, ...(rows.some(({ groups }) => groups) ? [GROUPS] : []), CHECK];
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
      {readyCount > 0 && <Stack align="start">{children}</Stack>}
      <Table
        caption="Preview"
        columns={columns}
        rows={faultsFirst.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        rowKey={({ row }) => row}
      />
      <Pagination page={page} pageSize={PAGE_SIZE} totalCount={rows.length} onChange={setPage} />
    </>
  );
}
