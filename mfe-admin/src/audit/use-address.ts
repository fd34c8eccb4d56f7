import { useSearchParams } from '@touchline/shared/router';

/** A list's filters and page, which live in the address. Changing a filter goes back to the first page. */
export function useAddress() {
  const [params, setParams] = useSearchParams();
  const values: Partial<Record<string, string>> = Object.fromEntries(params);

  function change(changes: Record<string, string>) {
    const next = Object.entries({ ...Object.fromEntries(params), page: '', ...changes });
    setParams(next.filter(([, value]) => value));
  }

  return {
    values,
    change,
    page: Number(values.page) || 1,
    turnTo: (page: number) => change({ page: String(page) }),
  };
}
