import { formatCount } from '@touchline/shared/contracts';
import { SQUAD_SHEET_LIMITS } from '@touchline/shared/contracts/clubs/partnership';
import {
  groupedPlayer,
  type GroupedPlayer,
  type SheetRow,
} from '@touchline/shared/contracts/clubs/squad-player';
import { tidyEmail } from '@touchline/shared/contracts/fields/email';
import { findColumns, type Columns } from './find-columns';
import { findHeaders } from './find-headers';
import { readAddressList } from './read-address-list';
import { readBarePlayer, readHeadedPlayer } from './read-player';
import { SheetError } from './sheet-error';
import { splitSheet } from './split-sheet';

const SAVE_AS_UTF8 = "In Excel, use Save As and choose 'CSV UTF-8'";
const NOBODY = { firstName: '', lastName: '', email: '' };
const TOO_MANY = `Invite at most ${formatCount(SQUAD_SHEET_LIMITS.players)} players at a time.`;
/** Leaves room for headings, and for cells that run over several lines. */
const MAX_LINES = 10 * SQUAD_SHEET_LIMITS.players;

function problemsOf(player: GroupedPlayer | null): string[] {
  if (!player) {
    return ['Too many columns to tell which is which. Add a header: First name, Last name, Email'];
  }
  if (
    Object.values(player)
      .flat()
      .some((value) => value.includes('\uFFFD'))
  ) {
    return [`An accented letter was lost, as the file is not UTF-8. Retype it. ${SAVE_AS_UTF8}`];
  }
  return groupedPlayer.safeParse(player).error?.issues.map(({ message }) => message) ?? [];
}

function* playersInRows(text: string) {
  const lines = splitSheet(text);
  const headers = findHeaders(lines);
  let columns: Columns | undefined;

  for (const line of lines) {
    const { row, cells } = line;
    const isTitle = headers.size > 0 && !columns && !cells.some((cell) => cell.includes('@'));
    if (headers.has(line)) columns = findColumns(cells, row);
    else if (columns) yield { row, player: readHeadedPlayer(cells, columns) };
    else if (!isTitle) yield { row, player: readBarePlayer(cells) };
  }
}

/** Reads pasted rows, CSV text or a list of addresses. A faulty row carries its problems; a faulty sheet throws. */
export function readSquadSheet(text: string): SheetRow[] {
  if (text.includes('\0')) throw new SheetError(`This is not a UTF-8 CSV file. ${SAVE_AS_UTF8}.`);
  if ((text.match(/[\p{L}\d].*/gu)?.length ?? 0) > MAX_LINES) throw new SheetError(TOO_MANY);

  const listed = readAddressList(text)?.map((player, index) => ({ row: index + 1, player }));
  const rows: SheetRow[] = [];
  const rowOfAddress = new Map<string, number>();

  for (const { row, player } of listed ?? playersInRows(text)) {
    if (rows.length === SQUAD_SHEET_LIMITS.players) {
      const rest = listed ? (player?.email ?? '') : `row ${row}`;
      throw new SheetError(`${TOO_MANY} Send ${rest} onwards separately.`);
    }
    const problems = problemsOf(player);
    const email = tidyEmail(player?.email ?? '');
    const twin = rowOfAddress.get(email);
    if (twin) problems.push(`Same email address as row ${twin}`);
    if (problems.length === 0) rowOfAddress.set(email, row);
    rows.push({ row, ...(player ?? NOBODY), email, problems });
  }

  if (rows.length === 0) {
    throw new SheetError('No players found. Give each one a row with a name and an email address.');
  }
  return rows;
}
