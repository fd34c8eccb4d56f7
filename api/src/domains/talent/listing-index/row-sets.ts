import { TypedFastBitSet as RowSet } from 'typedfastbitset';

/** Rows of the index, as a bit for each. Two sets are compared 32 rows at a time. */
export { RowSet };

/** For each of a few different values, such as sports, the rows that have it. */
export class RowSets<Value> extends Map<Value, RowSet> {
  /** The set itself, and not a copy. */
  rowsWith(value: Value): RowSet {
    return this.get(value) ?? new RowSet();
  }

  add(value: Value, row: number): void {
    const rows = this.rowsWith(value);
    rows.add(row);
    this.set(value, rows);
  }

  rowsWithAny(values: Value[]): RowSet {
    const sets = values.map((value) => this.rowsWith(value));
    // Left to grow, it would take twice the room that it needs.
    const words = new Uint32Array(Math.max(0, ...sets.map((each) => each.words.length)));
    return sets.reduce((rows, each) => rows.union(each), RowSet.fromWords(words));
  }
}
