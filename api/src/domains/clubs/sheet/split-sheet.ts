import Papa from 'papaparse';
import { couldBeHeader } from './find-headers';
import { SheetError } from './sheet-error';

const DELIMITERS = [',', '\t', ';', '|'];
const LONE_ADDRESS = /^[^\s,;|@]+@[^\s,;|@]+$/;

/** A row that is not blank, with the number that a spreadsheet would show beside it. */
export interface Line {
  row: number;
  cells: string[];
}

export const tidy = (cell: string) =>
  cell
    .normalize()
    .replace(/[\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    // A space before a quoted cell hides its quotes from the parser.
    .replace(/^"([^"]*)"$/, '$1');

function splitBy(delimiter: string, text: string) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const lines = data
    .map((cells, index) => ({ row: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const understood = lines.filter(
    ({ cells }) => cells.some((cell) => LONE_ADDRESS.test(cell)) || couldBeHeader(cells),
  );
  const score = understood.filter(({ cells }) => cells.length > 1).length;
  return { lines, errors, score };
}

/**
 * Splits a sheet by whichever delimiter sets most addresses apart. The parser's own guess counts
 * columns, which a title row or a ragged paste defeats.
 */
export function splitSheet(text: string): Line[] {
  const unixText = text.replace(/\r\n?/g, '\n');
  const { lines, errors } = DELIMITERS.map((delimiter) => splitBy(delimiter, unixText)).reduce(
    (best, each) => (each.score > best.score ? each : best),
  );

  const [error] = errors;
  if (error) {
    const row = (error.row ?? 0) + 1;
    throw new SheetError(`Row ${row} has a stray quotation mark ("). Remove it and try again.`);
  }
  return lines;
}
