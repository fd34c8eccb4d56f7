import { useSearchParams } from '@touchline/shared/router';
import { ButtonLink } from './button';
import styles from './pagination.module.css';

const MAX_ID = 2 ** 31 - 1;

/** Where this page of a newest-first list starts, from the query string. The first has no start. */
export function useBefore(): number | undefined {
  const before = Number(useSearchParams()[0].get('before'));
  return Number.isInteger(before) && before > 0 && before <= MAX_ID ? before : undefined;
}

export function OlderPages({ next }: { next: number | null }) {
  const [params] = useSearchParams();
  const isFirst = useBefore() === undefined;
  if (isFirst && next === null) return null;

  function linkTo(before?: number) {
    const query = new URLSearchParams(params);
    if (before) query.set('before', String(before));
    else query.delete('before');
    return `?${query.toString()}`;
  }

  return (
    <nav aria-label="Pages" className={styles.pagination}>
      {!isFirst && (
        <ButtonLink to={linkTo()} variant="secondary">
          Newest
        </ButtonLink>
      )}
      {next !== null && (
        <ButtonLink to={linkTo(next)} variant="secondary" onClick={() => scrollTo(0, 0)}>
          Older
        </ButtonLink>
      )}
    </nav>
  );
}
