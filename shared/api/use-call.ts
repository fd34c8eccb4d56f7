import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { CallName, CallOutput } from '../contracts';
import { call, type CallArguments } from './call';

type QueryOptions<Name extends CallName> = Omit<
  UseQueryOptions<CallOutput<Name>>,
  'queryKey' | 'queryFn'
>;

/** Reads a call through the cache. The key is `[name, input]`, so remotes share replies. */
export function useCall<Name extends CallName>(
  name: Name,
  ...[input, options]: CallArguments<Name, QueryOptions<Name>>
): UseQueryResult<CallOutput<Name>> {
  return useQuery({
    ...options,
    queryKey: [name, input ?? {}],
    queryFn: ({ signal }) => call(name, ...([input, { signal }] as CallArguments<Name>)),
  });
}
