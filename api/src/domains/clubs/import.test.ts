import { HOUR } from '@touchline/shared/contracts';
import { newEmail, startTestSite } from '../../testing';
import { aWorkbook, rowsXml } from './testing/workbook';

const site = await startTestSite();
const club = await site.club();

const upload = (file) => club.send('POST /clubs/readSquadWorkbook', {}, { files: [file] });
const preview = async (text, by = club) =>
  (await by.call('POST /clubs/previewSquadSheet', { text })).list;
const ANN = rowsXml([['Ann Lee', 'ann@club.test']]);

test("a workbook gives each sheet that has addresses, under Excel's row numbers", async () => {
  const women = [
    ['Squad 2026'],
    [],
    ['Name', 'Email', 'Team'],
    ['Siân "Bo" Ray', 'sian@club.test', 'Women, Former'],
  ];
  const formattedToTheEnd = '<row r="1048576" ht="13"/>';
  const { sheets } = await club.call(
    'POST /clubs/readSquadWorkbook',
    {},
    {
      files: [
        aWorkbook({
          Notes: rowsXml([['Subs are due']]),
          Women: rowsXml(women) + formattedToTheEnd,
          Men: ANN,
        }),
      ],
    },
  );

  expect(sheets.map(({ name }) => name)).toEqual(['Women', 'Men']);
  expect(await preview(sheets[0].text)).toEqual([
    {
      row: 4,
      firstName: 'Siân',
      lastName: '"Bo" Ray',
      email: 'sian@club.test',
      groups: ['Women', 'Former'],
      problems: [],
    },
  ]);
});

/** Has every part say that it unpacks to one byte. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  for (const [mark, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ]) {
    for (let at = bytes.indexOf(mark); at !== -1; at = bytes.indexOf(mark, at + 1)) {
      bytes.writeUInt32LE(1, at + offset);
    }
  }
  return bytes;
}

const bomb = aWorkbook({ Squad: ANN + ' '.repeat(11 * 2 ** 20) });

test.each([
  ['unpacks to too much', bomb, /holds too much/],
  ['hides how much it unpacks to', understated(bomb), /holds too much/],
  [
    'has a far corner',
    aWorkbook({ Squad: `${ANN}<row r="99999"><c r="XFD99999"><v>1</v></c></row>` }),
    /holds too much/,
  ],
  ['has an impossible row', aWorkbook({ Squad: `${ANN}<row r="9e9"></row>` }), /holds too much/],
  ['is too large', new Uint8Array(5 * 2 ** 20 + 1), /up to 5 MB/],
  ['is cut short', aWorkbook({ Squad: ANN }).slice(0, 200), /damaged/],
  ['is only named as one', 'Ann Lee,ann@club.test', /not an .xlsx workbook/],
  ['has no addresses', aWorkbook({ Squad: rowsXml([['Ann Lee']]) }), /No sheet/],
])('a workbook that %s is refused with the cause', async (_, file, message) => {
  expect((await upload(file)).messages).toEqual([expect.stringMatching(message)]);
});

test('an address with no name is invited, greeted and listed without one', async () => {
  const [own, email] = [await site.club(), newEmail()];
  await own.call('POST /clubs/setPartnershipOption', { option: 2 });
  await own.call('POST /clubs/invitePlayers', { players: await preview(email, own) });

  const [{ text, key }] = await site.mailTo(email);
  expect(text).toMatch(/Hello there,[^]*7\.5%[^]*your own subscription, which is £120 a year/);
  expect((await own.call('GET /clubs/getSquad')).list).toMatchObject([{ name: email }]);
  expect((await site.visitor().call('GET /clubs/getInvitation', { key })).club.plan).toEqual({
    annualPricePence: 12_000,
    trialDays: 30,
  });
});

test('1,000 rows go in one import, of which an unverified club mails its first 25', async () => {
  const own = await site.club({ club: { verifiedName: null } });
  const text = Array.from({ length: 1000 }, (_, n) => `Ann,Lee,ann${n}@many.test`).join('\n');
  const players = await preview(text, own);
  expect(await own.call('POST /clubs/invitePlayers', { players })).toEqual({
    invited: 25,
    waiting: 975,
  });

  const { matchingIds: ids, list } = await own.call('GET /clubs/getSquad', {
    page: 20,
    pageSize: 50,
  });
  expect([ids.length, list.length]).toEqual([1000, 50]);
  site.clock.advance(HOUR);
  expect(await own.call('POST /clubs/resendInvitations', { ids })).toEqual({ changed: 25 });
});
