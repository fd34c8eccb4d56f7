import { NO_NAME } from '@touchline/shared/contracts/clubs/partnership';
import type { GroupedPlayer, SquadPlayer } from '@touchline/shared/contracts/clubs/squad-player';
import type { Columns } from './find-columns';

/** `Ada de Vere` or `de Vere, Ada`. */
export function splitName(fullName: string) {
  const [beforeComma = '', afterComma] = fullName.split(/ ?, ?/);
  if (afterComma) return { firstName: afterComma, lastName: beforeComma };
  const [firstName = '', ...rest] = beforeComma.split(' ');
  return { firstName, lastName: rest.join(' ') };
}

/** An address without what a mail program or a link puts around it. */
export const bareAddress = (text: string) =>
  text
    .toLowerCase()
    .replace(/^[^<]*<([^<>]*)>[.,;]?$/, '$1')
    .replace(/^mailto:|[.,;]$/g, '');

export const withStandIns = ({ firstName, lastName, email }: SquadPlayer): SquadPlayer => ({
  firstName: firstName || NO_NAME,
  lastName: lastName || NO_NAME,
  email,
});

/** Reads a row that lies under a header. */
export function readHeadedPlayer(cells: string[], columns: Columns): GroupedPlayer {
  const at = (index: number | undefined) => (index === undefined ? '' : (cells[index] ?? ''));
  const name =
    columns.fullName === undefined
      ? { firstName: at(columns.firstName), lastName: at(columns.lastName) }
      : splitName(at(columns.fullName));
  const player = { ...name, email: bareAddress(at(columns.email)) };
  if ((columns.fullName ?? columns.firstName) === undefined) return withStandIns(player);
  const groups = at(columns.group)
    .split(/ ?[,;] ?/)
    .filter(Boolean);
  return groups.length > 0 ? { ...player, groups } : player;
}

/** Reads a row with no header: an address and a name in one cell or two. Null if it holds more. */
export function readBarePlayer(cells: string[]): SquadPlayer | null {
  const words = cells.map((cell) => cell.split(' '));
  const addresses = words.flat().filter((word) => word.includes('@'));
  const names = words
    .map((cell) => cell.filter((word) => !word.includes('@')).join(' '))
    // Squad numbers, phone numbers and dates have no letters.
    .filter((cell) => /\p{L}/u.test(cell));

  const [first = '', second] = names;
  if (addresses.length > 1 || names.length > 2) return null;
  const name = second === undefined ? splitName(first) : { firstName: first, lastName: second };
  const player = { ...name, email: bareAddress(addresses[0] ?? '') };
  return names.length === 0 ? withStandIns(player) : player;
}
