import type { SquadPlayer } from '@touchline/shared/contracts/clubs/squad-player';
import { bareAddress, splitName, withStandIns } from './read-player';
import { tidy } from './split-sheet';

const ADDRESS = String.raw`[^\s,;|<>()[\]"@]{1,100}@[^\s,;|<>()[\]"@]{1,200}`;
/** Outlook leaves the comma of `Lee, Ann` unquoted. More than one would be the cells of a sheet. */
const NAME = String.raw`"[^"]{0,200}"|[^\t,;|<>"@]{0,100}(?:,[^\t,;|<>"@]{0,100})?`;
const ENTRY = new RegExp(
  String.raw`(?:(${NAME}|${ADDRESS}) ?[<([] ?(${ADDRESS}) ?[>)\]]|(${ADDRESS}))[\s,;]*`,
  'gy',
);

const RECIPIENTS = /^(to|cc|bcc):\s*/i;
const OTHER_FIELD = /^(from|sent|date|subject|reply-to):/i;
/** A line that a mail program wrapped in the middle of a name. */
const WRAPPED = /(>[,;] [^\n<>@]{1,100}<?)\n/g;

function playerOf(displayName: string, address: string): SquadPlayer {
  // A program that knows no name shows the address as one, and some add a note in brackets.
  const name = tidy(displayName.replace(/\([^()]*\)|\S*@\S*/g, '')).replace(/^['"]|['"]$/g, '');
  const email = bareAddress(tidy(address).replace(/^'(.*)'$/, '$1'));
  return withStandIns({ ...splitName(name.trim()), email });
}

function entriesIn(line: string): SquadPlayer[] | undefined {
  const entries = [...line.matchAll(ENTRY)];
  const length = entries.reduce((sum, [entry]) => sum + entry.length, 0);
  if (length < line.length) return undefined;
  return entries.map(([, name = '', named, alone = '']) => playerOf(name, named ?? alone));
}

/** Reads the To line of a mail, such as `Ann Lee <ann@a.test>; bo@b.test`. Gives nothing for any other text. */
export function readAddressList(text: string): SquadPlayer[] | undefined {
  const players: SquadPlayer[][] = [];
  for (const line of text.replace(/\r\n?/g, '\n').replace(WRAPPED, '$1 ').split('\n')) {
    const list = line.trim().replace(RECIPIENTS, '');
    const entries = OTHER_FIELD.test(list) ? [] : entriesIn(list);
    if (!entries) return undefined;
    players.push(entries);
  }
  return players.flat();
}
