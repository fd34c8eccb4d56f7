import { formatCount } from '@touchline/shared/contracts';
import { SQUAD_SHEET_LIMITS } from '@touchline/shared/contracts/clubs/partnership';
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { MEGABYTE } from '../../../kernel';
import { SheetError } from './sheet-error';

const MAX_XML_BYTES = 10 * MEGABYTE;
const MAX_PARTS = 500;
const MAX_CELLS = 1_000_000;
/** Deflate expands a thousandfold at most, so a bomb is stopped within 4 MB of the limit. */
const STEP_BYTES = 4096;

/** Empty cells and rows; and the namespace named r, which would be taken for a position. */
const UNNEEDED = /<(?:c|row)\s[^<>]{0,300}\/>|xmlns:r="[^"]{0,300}"/g;
const POSITION = /\br\s*=(?:\s*["']([A-Z]{0,3})(\d+)["'])?/g;

export const tooLarge = () =>
  new SheetError(
    `This workbook holds too much. Copy the names and addresses of up to ${formatCount(SQUAD_SHEET_LIMITS.players)} players, and paste them here.`,
  );

/** Counts the bytes as they come, since the sizes that a zip declares may be false. */
function unzipXml(zip: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let [files, bytes] = [0, 0];
  const unzip = new Unzip((file) => {
    files += 1;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    if (bytes > MAX_XML_BYTES || files > MAX_PARTS) throw tooLarge();
  }
  return parts;
}

/** The reader fills the whole rectangle up to a sheet's furthest cell, however little lies between. */
function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of sheet.matchAll(POSITION)) {
    const column = Array.from(letters).reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0);
    rows = Math.max(rows, row ? Number(row) : Infinity);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** Gives a workbook again with only its XML, uncompressed, once that is known to be cheap to read. */
export function unpackWorkbook(zip: Uint8Array): Uint8Array {
  let cells = 0;
  const parts = [...unzipXml(zip)].map(([name, chunks]) => {
    const xml = Buffer.concat(chunks).toString().replace(UNNEEDED, '');
    if (xml.includes('sheetData')) cells += cellsSpanned(xml);
    return [name, strToU8(xml)] as const;
  });
  if (cells > MAX_CELLS) throw tooLarge();
  return zipSync(Object.fromEntries(parts), { level: 0 });
}
