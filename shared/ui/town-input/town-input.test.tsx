import { screen } from '@testing-library/react';
import { useState } from 'react';
import { Field, TownInput } from '..';
import { fakeApi, renderPage } from '../../testing';

function open() {
  const [onPick, onSubmit] = [jest.fn(), jest.fn((event) => event.preventDefault())];
  function TownForm() {
    const [town, setTown] = useState('');
    return (
      <form onSubmit={onSubmit}>
        <Field label="Town" hint="Where you live.">
          <TownInput name="town" value={town} onChange={setTown} onPick={onPick} />
        </Field>
        <button>Save</button>
      </form>
    );
  }
  fakeApi({ 'GET /places/suggest': { list: ['Leeds', 'Leek'] } });
  const user = renderPage(<TownForm />);
  return { user, onPick, onSubmit, input: screen.getByRole('combobox', { name: 'Town' }) };
}

test('suggestions arrive without replacing the input that someone is typing in', async () => {
  const { user, input } = open();
  await user.type(input, 'Lee');
  await screen.findByRole('option', { name: 'Leeds' });

  expect(input).toHaveFocus();
  expect(input).toHaveValue('Lee');
  expect(input).toHaveAttribute('aria-expanded', 'true');
  expect(input).toHaveAttribute('aria-controls', screen.getByRole('listbox').id);
  expect(input).toHaveAccessibleDescription('Where you live.');
});

test('the arrow keys and Enter pick a town, and only the next Enter submits', async () => {
  const { user, input, onPick, onSubmit } = open();
  await user.type(input, 'Lee');
  await screen.findByRole('option', { name: 'Leek' });
  await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');

  expect(input).toHaveValue('Leek');
  expect(onPick.mock.calls).toEqual([['Leek']]);
  expect(onSubmit).not.toHaveBeenCalled();

  await user.keyboard('{Enter}');
  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(input.form).toHaveFormValues({ town: 'Leek' });
});

test('the caret stays put while a town is corrected in its middle', async () => {
  const { user, input } = open();
  await user.type(input, 'Lds');
  await screen.findByRole('option', { name: 'Leeds' });
  await user.keyboard('{ArrowLeft}{ArrowLeft}ee');

  expect(input).toHaveValue('Leeds');
});

test.each(['{Escape}', '{Tab}'])('%s closes the list and keeps what was typed', async (key) => {
  const { user, input } = open();
  await user.type(input, 'Lee');
  await screen.findByRole('option', { name: 'Leeds' });
  await user.keyboard(key);

  expect(input).toHaveAttribute('aria-expanded', 'false');
  expect(input).toHaveValue('Lee');
});
