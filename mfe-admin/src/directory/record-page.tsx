import type { UseQueryResult } from '@tanstack/react-query';
import { Link, usePageTitle } from '@touchline/shared/router';
import { Button, Page, QueryState, type AlertMessage } from '@touchline/shared/ui';
import { useState, type ReactNode } from 'react';
import { ActionDialog, type Action } from './action-dialog';

export type Choose = (action: Action) => void;

interface RecordPageProps<Data> {
  title: string;
  list: { path: string; label: string };
  query: UseQueryResult<Data>;
  /** Offered beside the title. */
  leadAction?: Action;
  children: (record: Data, choose: Choose) => ReactNode;
}

/** The page of one person or organisation. A chosen action keeps the revision that it was chosen at. */
export function RecordPage<Data>({
  title,
  list,
  query,
  leadAction,
  children,
}: RecordPageProps<Data>) {
  const [action, setAction] = useState<Action>();
  const [alert, setAlert] = useState<AlertMessage>();
  usePageTitle(title);

  return (
    <Page
      title={title}
      subtitle={<Link to={list.path}>{list.label}</Link>}
      alert={alert}
      actions={
        leadAction && (
          <Button icon={leadAction.icon} onClick={() => setAction(leadAction)}>
            {leadAction.label}
          </Button>
        )
      }
    >
      <QueryState query={query}>{(record) => children(record, setAction)}</QueryState>
      {action && (
        <ActionDialog
          action={action}
          onClose={(outcome) => {
            setAction(undefined);
            setAlert(outcome);
          }}
        />
      )}
    </Page>
  );
}
