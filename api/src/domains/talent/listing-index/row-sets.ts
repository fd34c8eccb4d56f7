import { TypedFastBitSet as RowSet } from 'typedfastbitset';

/** Rows of the index, as a bit for each. Two sets are compared 32 rows at a time. */
export { RowSet };

/** For each of a few different values, such as sports, the rows that have it. */
export class RowSets<Value> extends Map<Value, RowSet> {
  add(value: Value, row: number): void {
    const rows = this.get(value) ?? new RowSet();
    rows.add(row);
    this.set(value, rows);
  }

  rowsWithAny(values: Value[]): RowSet {
    const rows = new RowSet();
    for (const value of values) rows.union(this.get(value) ?? new RowSet());
    return rows;
  }
}
