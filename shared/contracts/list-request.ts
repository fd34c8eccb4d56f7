import * as z from 'zod';
import { LIST_PAGE_SIZE, MAX_FIELD_LENGTH } from './constants';

const filterValue = z.union([z.string().max(MAX_FIELD_LENGTH), z.int32(), z.boolean()]);
const filters = z
  .record(z.string(), z.union([filterValue, z.array(filterValue).max(LIST_PAGE_SIZE), z.null()]))
  .nullish();

/** The paging, sorting, search and filters that every list call takes. */
export const listRequest = z.object({
  page: z.int32().positive().default(1),
  pageSize: z.int().min(1).max(LIST_PAGE_SIZE).default(LIST_PAGE_SIZE),
  sortBy: z.string().max(MAX_FIELD_LENGTH).nullish(),
  sortByDescending: z.boolean().nullish(),
  searchString: z.string().trim().max(MAX_FIELD_LENGTH).nullish(),
  /** Accepted for compatibility: the total is always counted. */
  getTotalCount: z.boolean().nullish(),
  enumFilters: filters,
  foreignKeyFilters: filters,
  extraFilters: filters,
});
export type ListRequest = z.output<typeof listRequest>;

/** One page of rows, and the number of rows on all pages. */
export function listOf<Row extends z.ZodType>(row: Row) {
  return z.object({ list: z.array(row), totalCount: z.int() });
}
