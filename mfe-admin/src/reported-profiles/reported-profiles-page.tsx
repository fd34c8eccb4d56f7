import { useAction, useCall } from '@touchline/shared/api';
import { formatDateTime } from '@touchline/shared/contracts';
import { REPORT_REASONS, SEARCH } from '@touchline/shared/contracts/talent/talent-rules';
import { Link } from '@touchline/shared/router';
import {
  Button,
  EmptyState,
  errorAlert,
  Page,
  Pagination,
  QueryState,
  Table,
  Text,
} from '@touchline/shared/ui';
import { Flag } from 'lucide-react';
import { useState } from 'react';

export default function ReportedProfilesPage() {
  const [page, setPage] = useState(1);
  const reports = useCall('GET /talent/reports', { page });
  const close = useAction('POST /talent/closeReport', { invalidates: ['GET /talent/reports'] });

  return (
    <Page
      title="Reported Profiles"
      icon={Flag}
      subtitle="Open a player's profile to hide it, then close the report."
      alert={errorAlert(close.error, 'The report could not be closed, please try again.')}
    >
      <QueryState query={reports} errorMessage="There was an error loading the reports">
        {({ list, totalCount }) => (
          <>
            <Table
              caption="Open reports"
              rows={list}
              rowKey={({ id }) => id}
              empty={
                <EmptyState icon={Flag} title="No open reports">
                  When a visitor reports a player or a club, it appears here.
                </EmptyState>
              }
              columns={[
                { header: 'Profile', cell: ({ name, path }) => <Link to={path}>{name}</Link> },
                {
                  header: 'Reason',
                  cell: ({ reason, details }) => (
                    <>
                      <p>{REPORT_REASONS[reason]}</p>
                      {details && (
                        <Text muted small>
                          {details}
                        </Text>
                      )}
                    </>
                  ),
                },
                { header: 'Reported', cell: ({ createdAt }) => formatDateTime(createdAt) },
                {
                  header: 'Actions',
                  align: 'end',
                  cell: ({ id, name }) => (
                    <Button
                      variant="secondary"
                      size="small"
                      aria-label={`Close the report of ${name}`}
                      busy={close.isPending && close.variables.id === id}
                      onClick={() => close.mutate({ id })}
                    >
                      Close
                    </Button>
                  ),
                },
              ]}
            />
            <Pagination
              page={page}
              pageSize={SEARCH.pageSize}
              totalCount={totalCount}
              onChange={setPage}
            />
          </>
        )}
      </QueryState>
    </Page>
  );
}
