import { screen } from '@testing-library/react';
import { listOf } from '@touchline/shared/testing';
import { File } from 'node:buffer';
import { fakeApi, inputsOf, refusal, renderPage, signIn } from '../testing';
import { InvitePlayers } from './invite-players';

const ann = { row: 1, firstName: 'Ann', lastName: 'Lee', email: 'ann@club.test', problems: [] };
const bo = { row: 2, firstName: 'Bo', lastName: 'Ray', email: '', problems: ['Email is required'] };
const button = (name) => screen.findByRole('button', { name });

function open(preview, props) {
  signIn();
  fakeApi({
    'POST /clubs/previewSquadSheet': preview,
    'POST /clubs/invitePlayers': ({ players }) => ({ invited: players.length }),
  });
  return renderPage(<InvitePlayers {...props} />, { applyAccept: false });
}

test('only the sound rows are invited, and the text stays for mending', async () => {
  const user = open(listOf(ann, bo));
  await user.type(screen.getByLabelText('Players'), 'rows');
  await user.click(await button('Preview'));
  expect(await screen.findByRole('row', { name: '2 Bo Ray Email is required' })).toBeVisible();
  await user.click(await button('Invite 1 player'));

  expect(await screen.findByText('1 player invited.')).toBeVisible();
  expect(inputsOf('POST /clubs/invitePlayers')).toEqual([{ players: [ann] }]);
  expect(screen.getByLabelText('Players')).toHaveValue('rows');
});

test('a chosen file is previewed at once, and an edit withdraws the preview', async () => {
  const user = open(listOf(ann));
  await user.upload(
    screen.getByLabelText('Excel or CSV file'),
    new File(['Siân Lee'], 'squad.csv'),
  );
  await button('Invite 1 player');
  expect(inputsOf('POST /clubs/previewSquadSheet')).toEqual([{ text: 'Siân Lee' }]);

  await user.type(screen.getByLabelText('Players'), 'x');
  expect(screen.queryByRole('button', { name: /Invite/ })).toBeNull();
});

test('another kind of file, and a sheet that cannot be read, are refused with the cause', async () => {
  const user = open(refusal('Row 1 has no Email column.'));
  await user.upload(screen.getByLabelText('Excel or CSV file'), new File(['PK'], 'squad.ods'));
  expect(screen.getByText(/squad.ods cannot be read/)).toBeVisible();

  await user.click(await button('Preview'));
  expect(await screen.findByText('Row 1 has no Email column.')).toBeVisible();
});

test("a workbook's chosen sheet is invited into a group, and need not be paid for", async () => {
  const user = open(listOf(ann), { option: 1 });
  const sheets = ['Men', 'Women'].map((name) => ({ name, text: `Rows of ${name}` }));
  fakeApi({ 'POST /clubs/readSquadWorkbook': { sheets } });
  await user.upload(
    screen.getByLabelText('Excel or CSV file'),
    new window.File(['PK'], 'squad.xlsx'),
  );
  await button('Invite 1 player');
  await user.selectOptions(screen.getByLabelText('Sheet (this file has 2)'), 'Women');
  expect(screen.getByLabelText('Players')).toHaveValue('Rows of Women');

  await user.type(await screen.findByLabelText('Add them to a group (optional)'), 'Women');
  await user.click(screen.getByLabelText('Pay for these players'));
  await user.click(await button('Invite 1 player'));
  await screen.findByText('1 player invited.');
  expect(inputsOf('POST /clubs/invitePlayers')).toEqual([
    { players: [ann], group: 'Women', isPaidFor: false },
  ]);
});
