import type { UseQueryResult } from '@tanstack/react-query';
import { messagesOf } from '@touchline/shared/api';
import type { ReactNode } from 'react';
import { REQUEST_FAILED } from '../contracts';
import { Alert } from './alert';
import { TextButton } from './button';
import { Loading } from './loading';

interface QueryStateProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching'> & { refetch: () => unknown };
  /** Shown when the failure has no messages of the server's. */
  errorMessage?: string;
  errorTitle?: string;
  /** Replaces the usual spinner. */
  loading?: ReactNode;
  children: (data: Data) => ReactNode;
}

export function QueryState<Data>({
  query: { data, error, isFetching, refetch },
  errorMessage = REQUEST_FAILED,
  errorTitle,
  loading = <Loading />,
  children,
}: QueryStateProps<Data>) {
  // A failed background refresh must not take away a form that someone is filling in.
  if (data !== undefined) return children(data);
  if (!error || isFetching) return loading;
  return (
    <Alert tone="danger" title={errorTitle} messages={messagesOf(error, errorMessage)}>
      <TextButton onClick={() => refetch()}>Retry</TextButton>
    </Alert>
  );
}
