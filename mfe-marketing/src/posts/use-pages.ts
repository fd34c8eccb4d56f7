import { useInfiniteQuery, type QueryKey } from '@tanstack/react-query';

interface Page<Item> {
  list: Item[];
  nextCursor: string | null;
}

type LoadPage<Item> = (cursor: string | undefined, signal: AbortSignal) => Promise<Page<Item>>;

/** A list that grows by cursor. An item that arrives twice, as one's own new post can, shows once. */
export function usePages<Item extends { id: number }>(queryKey: QueryKey, load: LoadPage<Item>) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => load(pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ list }) => list).map((item) => [item.id, item])).values(),
    ],
  });
}
