import { LIST_PAGE_SIZE } from '@touchline/shared/contracts';
import { useSearchParams } from '@touchline/shared/router';

/** The search and one table's page, as the address holds them. */
export function useListRequest(pageParam: string) {
  const [params, setParams] = useSearchParams();
  const paging = { page: Number(params.get(pageParam)) || 1, pageSize: LIST_PAGE_SIZE };
  const onChange = (page: number) =>
    setParams({ ...Object.fromEntries(params), [pageParam]: String(page) });

  return {
    request: { ...paging, searchString: params.get('q') ?? '', getTotalCount: true },
    pagination: { ...paging, onChange },
  };
}
