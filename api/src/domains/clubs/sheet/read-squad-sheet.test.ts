import fc from 'fast-check';
import Papa from 'papaparse';
import { readSquadSheet } from './read-squad-sheet';

const SQUAD = [
  { firstName: 'Siân', lastName: "O'Neill", email: 'sian@club.test', problems: [] },
  { firstName: 'Tom', lastName: 'de Vere', email: 'tom@club.test', problems: [] },
];
const withoutRowNumbers = (text) =>
  readSquadSheet(text).map((each) => ({ ...each, row: undefined }));
const problemsByRow = (text) =>
  Object.fromEntries(readSquadSheet(text).map(({ row, problems }) => [row, problems]));

test.each([
  ['clean', "First name,Last name,Email\nSiân,O'Neill,sian@club.test\nTom,de Vere,tom@club.test"],
  [
    'saved by Excel with semicolons, a title and blank rows',
    "\uFEFFsep=;\r\nSquad, 2026;;\r\n;;\r\nForename;Surname;E-mail address\r\nSiân;O'Neill;sian@club.test\r\n;;\r\nTom;de Vere;tom@club.test\r\n",
  ],
  [
    'with other columns, in another order',
    "No.\tParent email\tEMAIL *\tSurname\tName\n9\tp@home.test\tSian@Club.test\tO'Neill\tSiân\n4\t\t tom@club.test\u00A0\tde  Vere\tTom",
  ],
  ['with whole names', 'Player,Email\n"O\'Neill, Siân",sian@club.test\nTom de Vere,tom@club.test'],
  ['with no header', "9, Siân, O'Neill, sian@club.test\n4, Tom de Vere, tom@club.test"],
  ['copied from a mail', "Siân O'Neill <sian@club.test>;\nTom de Vere mailto:tom@club.test"],
  ['with decomposed accents', "Sia\u0302n|O'Neill|sian@club.test\rTom|de Vere|tom@club.test"],
  [
    'with a second header lower down',
    "Name,Email\nSiân O'Neill,sian@club.test\n\nEmail,Name\ntom@club.test,Tom de Vere",
  ],
  ['from Gmail', "Siân O'Neill <sian@club.test>, Tom de Vere <Tom@club.test>,"],
  ['from Outlook', "To: O'Neill, Siân <sian@club.test>; 'Tom de Vere' <tom@club.test>"],
  [
    'with quoted names',
    '"O\'Neill, Siân" <sian@club.test>, "Tom de Vere (tom@club.test)" <tom@club.test>',
  ],
  [
    'with addresses in brackets',
    "Siân O'Neill (sian@club.test); Tom de Vere [mailto:tom@club.test]",
  ],
  [
    'from a forwarded mail, wrapped',
    "From: Coach <coach@club.test>\r\nTo: Siân O'Neill <sian@club.test>, Tom de\r\nVere <tom@club.test>\r\nSubject: Training",
  ],
])('a sheet %s gives the same squad', (_, text) => {
  expect(withoutRowNumbers(text)).toEqual(SQUAD);
});

test('each faulty row is reported under the number that a spreadsheet shows', () => {
  const text = [
    'Squad list',
    'First name,Last name,Email',
    'Ann,Lee,ann@club.test',
    '',
    'Bo,,bo@club',
    'Cy,Ray,',
    'Ann,Leigh,ANN@club.test',
    'Ren\uFFFDe,Fox,renee@club.test',
  ].join('\n');

  expect(problemsByRow(text)).toEqual({
    3: [],
    5: ['Last name is required', 'Invalid email format'],
    6: ['Email is required'],
    7: ['Same email address as row 3'],
    8: [expect.stringContaining('not UTF-8')],
  });
});

test('a row with no header and extra words is not guessed at', () => {
  expect(problemsByRow('Ann,Lee,Winger,ann@club.test')[1][0]).toMatch(/Add a header/);
});

test.each([
  ['First name,Last name,Phone\nAnn,Lee,1', /Row 1 has no Email column/],
  ['Title\nNickname,Email\nAnn,ann@club.test', /Row 2 needs the columns 'First name'/],
  ['Name,Email,Email (parent)\nAnn Lee,a@club.test,b@club.test', /'Email' and 'Email \(parent\)'/],
  ['Name,Email\n"Ann Lee,ann@club.test\nBo Ray,bo@club.test', /Row 2 has a stray quotation mark/],
  ['PK\u0003\u0004\0\0', /not a UTF-8 CSV file/],
  ['Name,Email\n\n', /No players found/],
])('%j is refused with its cause', (text, message) => {
  expect(() => readSquadSheet(text)).toThrow(message);
});

test('1,000 players are read, and one more is refused', () => {
  const sheet = (length) => Array.from({ length }, (_, n) => `Ann,Lee,a${n}@club.test`).join('\n');
  expect(readSquadSheet(sheet(1000))).toHaveLength(1000);
  expect(() => readSquadSheet(sheet(1001))).toThrow(/at most 1,000 players.*row 1001/);
});

test('any names survive any delimiter, quoting and line ending', () => {
  const name = fc.stringMatching(/^[A-ZÉØ][a-zéñ',;"|-]{0,8}[xz]$/);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(name, name), { minLength: 1, maxLength: 5 }),
      fc.record({
        delimiter: fc.constantFrom(',', ';', '\t', '|'),
        newline: fc.constantFrom('\n', '\r\n', '\r'),
        quotes: fc.boolean(),
      }),
      (names, format) => {
        const players = names.map(([firstName, lastName], n) => ({
          firstName,
          lastName,
          email: `p${n}@club.test`,
        }));
        expect(readSquadSheet(Papa.unparse(players, format))).toMatchObject(players);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['as a surname', 'First name,Last name,Email\nAnn,Mail,\nTom,Lee,tom@club.test'],
  ['for an address', 'Name,Email\nAnn Lee,Mail\nTom Lee,tom@club.test'],
  [
    'beside a role',
    'Name,Email,Role,Contact by,Town\nAnn Lee,,Player,Mail,York\nTom Lee,tom@club.test,,,',
  ],
  ['with no header', 'Ann,Mail,\nTom,Lee,tom@club.test'],
])('a row with the cell Mail %s is a player who lacks an address', (_, text) => {
  expect(readSquadSheet(text)).toMatchObject([
    { firstName: 'Ann', problems: [expect.stringMatching(/email/i)] },
    { firstName: 'Tom', lastName: 'Lee', email: 'tom@club.test', problems: [] },
  ]);
});

test.each([
  'ann@club.test, bo@club.test',
  "'ann@club.test'; 'bo@club.test'",
  'ann@club.test bo@club.test',
  'ann@club.test <ann@club.test>, <bo@club.test>',
  'Email\nann@club.test\nbo@club.test',
  'Our squad\nEmail\nann@club.test\nbo@club.test',
])('%j gives addresses with no names', (text) => {
  const unnamed = { firstName: '-', lastName: '-', problems: [] };
  expect(withoutRowNumbers(text)).toEqual(
    ['ann@club.test', 'bo@club.test'].map((email) => ({ ...unnamed, email })),
  );
});

test("a row with a parent's address too is not taken for a list of two players", () => {
  expect(problemsByRow('Ann,Lee,ann@club.test,mum@home.test')).toEqual({
    1: [expect.stringMatching(/Add a header/)],
  });
});
