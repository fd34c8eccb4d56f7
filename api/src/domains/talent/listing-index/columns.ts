/** A list of whole numbers that grows, kept outside the heap so that the garbage collector never walks it. */
export class Column {
  length = 0;
  private values = new Int32Array(16);

  static of(...values: number[]): Column {
    const column = new Column();
    for (const value of values) column.push(value);
    return column;
  }

  at(position: number): number {
    return this.values[position] ?? 0;
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(Math.ceil(this.length * 1.5));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  toArray(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}

/** A column of a few different texts, such as towns. Each is stored as its place in `labels`. */
export class LabelColumn {
  readonly codes = new Column();
  readonly labels: string[] = [];
  private readonly codesByLabel = new Map<string, number>();

  /** Gives the label's code. */
  push(label: string): number {
    const code = this.codesByLabel.get(label) ?? this.labels.push(label) - 1;
    this.codesByLabel.set(label, code);
    this.codes.push(code);
    return code;
  }
}

/** One topic's rates, and the row that each belongs to. */
export class RateColumns {
  private readonly rows = new Column();
  private readonly hourlyPence = new Column();
  private readonly minimumPence = new Column();

  push(row: number, hourlyPence: number, minimumPence: number): void {
    this.rows.push(row);
    this.hourlyPence.push(hourlyPence);
    this.minimumPence.push(minimumPence);
  }

  toArrays() {
    return {
      rows: this.rows.toArray(),
      hourlyPence: this.hourlyPence.toArray(),
      minimumPence: this.minimumPence.toArray(),
    };
  }
}

/** For each word, the rows that have it. */
export class WordIndex {
  /** Most words, such as handles, are in one row, and so need no list. */
  private readonly rowsByWord = new Map<string, number | Column>();

  add(word: string, row: number): void {
    const rows = this.rowsByWord.get(word);
    if (rows instanceof Column) rows.push(row);
    else this.rowsByWord.set(word, rows === undefined ? row : Column.of(rows, row));
  }

  rowsWith(word: string): Int32Array {
    const rows = this.rowsByWord.get(word) ?? Column.of();
    return rows instanceof Column ? rows.toArray() : Int32Array.of(rows);
  }
}
