import { formatDate } from '@touchline/shared/contracts';
import { SQUAD_SHEET_LIMITS } from '@touchline/shared/contracts/clubs/partnership';
import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import readXlsxFile, { type Row } from 'read-excel-file/universal';
import { MEGABYTE, Refusal, type Call } from '../../../kernel';
import { SheetError } from './sheet-error';
import { tooLarge, unpackWorkbook } from './unpack-workbook';

/** How many times the longest text that can be previewed a whole workbook may hold. */
const MAX_FULL_SHEETS = 10;

async function sheetsIn(zip: Uint8Array) {
  try {
    return await readXlsxFile(new Blob([unpackWorkbook(zip)]));
  } catch (error) {
    if (error instanceof SheetError) throw error;
    throw new SheetError(
      'This file is damaged, has a password, or is not an .xlsx workbook. Save it again as an Excel Workbook with no password, or paste its rows here.',
    );
  }
}

const textOf = (cell: Row[number]) =>
  cell instanceof Date ? formatDate(cell) : String(cell ?? '').replace(/\s+/g, ' ');

const hasAddress = (row: Row) => row.some((cell) => typeof cell === 'string' && cell.includes('@'));

/** Counted first, as one long string may be shown in any number of cells. */
const lengthOf = (rows: Row[]) =>
  rows
    .flat()
    .reduce<number>((sum, cell) => sum + (typeof cell === 'string' ? cell.length : 0) + 1, 0);

/** Each sheet of an uploaded .xlsx file that holds an address, as its rows would be pasted. */
export async function readWorkbook([file, ...others]: Call<unknown, unknown>['files']) {
  const { workbookMegabytes, characters } = SQUAD_SHEET_LIMITS;
  if (!file || others.length > 0) throw new SheetError('Please choose one .xlsx file.');
  if (file.size > workbookMegabytes * MEGABYTE) {
    throw new Refusal('too-large', `A workbook may be up to ${workbookMegabytes} MB.`);
  }

  const all = await sheetsIn(await readFile(file.path));
  if (lengthOf(all.flatMap(({ data }) => data)) > characters * MAX_FULL_SHEETS) throw tooLarge();
  const sheets = all.filter(({ data }) => data.some(hasAddress));
  if (sheets.length === 0) throw new SheetError('No sheet of this workbook has an email address.');

  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: Papa.unparse(
      data.map((row) => row.map(textOf)),
      { delimiter: '\t', newline: '\n' },
    ),
  }));
}
