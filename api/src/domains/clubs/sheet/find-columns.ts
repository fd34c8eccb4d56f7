import { SheetError } from './sheet-error';

type Field = 'firstName' | 'lastName' | 'fullName' | 'email' | 'group';
export type Columns = Partial<Record<Field, number>>;

/** Headings with only their letters kept. For each field, an earlier pattern beats a later one. */
const HEADINGS: Record<Field, RegExp[]> = {
  firstName: [/^(players?|athletes?|members?)?(first|fore|given|christian|f)(names?)?$/],
  lastName: [/^(players?|athletes?|members?)?(last|sur|family|second|l)(names?)?$/],
  fullName: [/^(players?|athletes?|members?)?(full)?names?$/, /^(player|athlete|member)s?$/],
  email: [
    /^(players?|athletes?|members?)?e?mails?(address(es)?)?$/,
    /^(contact|personal|primary|main|home|work)email(address)?$/,
  ],
  group: [/^groups?$/, /^sections?$/, /^teams?$/],
};

const lettersOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace(/[^a-z]/g, '');

function positionsOf(field: Field, cells: string[]): number[] {
  const headings = cells.map((cell) => (cell.includes('@') ? '' : lettersOf(cell)));
  const matches = HEADINGS[field].map((pattern) =>
    headings.flatMap((heading, index) => (pattern.test(heading) ? [index] : [])),
  );
  return matches.find((positions) => positions.length > 0) ?? [];
}

/** Whether a row has a heading for this field. */
export const hasHeading = (field: Field, cells: string[]) => positionsOf(field, cells).length > 0;

/** Where each field is under a header. Refuses to choose between two columns that could be one field. */
export function findColumns(cells: string[], row: number): Columns {
  const find = (field: Field) => {
    const positions = positionsOf(field, cells);
    if (positions.length <= 1) return positions[0];
    const headings = positions.map((index) => `'${cells[index] ?? ''}'`).join(' and ');
    throw new SheetError(`Row ${row} has the columns ${headings}. Keep only the player's own.`);
  };

  const email = find('email');
  if (email === undefined) {
    throw new SheetError(`Row ${row} has no Email column. Head the players' addresses 'Email'.`);
  }
  if (cells.filter(Boolean).length === 1) return { email };

  const [group] = positionsOf('group', cells);
  const lastName = find('lastName');
  // Beside a Surname column, Name means the first name.
  const firstName = find('firstName') ?? (lastName === undefined ? undefined : find('fullName'));
  if (firstName !== undefined && lastName !== undefined)
    return { firstName, lastName, email, group };

  const fullName = find('fullName');
  if (fullName !== undefined) return { fullName, email, group };
  throw new SheetError(
    `Row ${row} needs the columns 'First name' and 'Last name', or one called 'Name'.`,
  );
}
