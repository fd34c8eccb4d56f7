import { fireEvent, screen, waitFor } from '@testing-library/react';
import { configure, renderPage } from '@touchline/shared/testing';
import * as z from 'zod';
import { dateOfBirth } from '../contracts/fields/date-of-birth';
import { optionalPhone } from '../contracts/fields/phone';
import {
  DateField,
  Form,
  NewPasswordFields,
  newPasswordSchema,
  PhoneField,
  RadioField,
  SelectField,
  TextField,
  useZodForm,
} from '.';

const ROLES = [
  { value: 0, label: 'Standard User' },
  { value: 1, label: 'Administrator' },
];

function show(schema, defaults, fields) {
  const saved = [];
  function Example() {
    const form = useZodForm(schema, defaults);
    return (
      <Form form={form} onSubmit={(values) => saved.push(values)}>
        {fields}
        <button>Save</button>
      </Form>
    );
  }
  const user = renderPage(<Example />);
  return { user, saved, save: () => user.click(screen.getByRole('button', { name: 'Save' })) };
}

const field = (label) => screen.getByLabelText(label);

test('the first invalid field on the page takes the focus, and its error describes it', async () => {
  const schema = z.object({
    role: z.number('Pick a role'),
    town: z.string().min(1, 'Name a town'),
    name: z.string(),
  });
  const { user, save, saved } = show(
    schema,
    { name: 'Kept', town: '' },
    <>
      <TextField name="name" label="Name" />
      <TextField name="town" label="Town" hint="Where you live" />
      <RadioField name="role" label="Role" options={ROLES} />
    </>,
  );
  await save();
  await waitFor(() => expect(field('Town')).toHaveFocus());
  expect(field('Town')).toHaveAccessibleDescription('Name a town Where you live');

  await user.keyboard('Leeds{Enter}');
  await waitFor(() => expect(field('Standard User')).toHaveFocus());
  expect(field('Name')).toHaveValue('Kept');
  expect(saved).toEqual([]);
});

test('a select gives the number 0 as a number', async () => {
  const { user, save, saved } = show(
    z.object({ role: z.number() }),
    {},
    <SelectField name="role" label="Role" placeholder="Choose" options={ROLES} />,
  );
  await user.selectOptions(field('Role'), 'Standard User');
  await save();

  expect(saved).toEqual([{ role: 0 }]);
});

test('a date that the browser cannot read is invalid rather than missing', async () => {
  const { save } = show(
    z.object({ dateOfBirth }),
    {},
    <DateField name="dateOfBirth" label="Born" />,
  );
  jest.spyOn(field('Born'), 'validity', 'get').mockReturnValue({ badInput: true });
  fireEvent.keyUp(field('Born'));
  await save();

  expect(field('Born')).toHaveAccessibleDescription('Invalid date');
});

describe('a phone field', () => {
  const showPhone = (phone = null) =>
    show(z.object({ phone: optionalPhone }), { phone }, <PhoneField name="phone" label="Phone" />);

  test.each([
    ['07400123456', '07400 123456', 'GB', '+447400123456'],
    ['+44 (0)7400 123456', expect.stringMatching(/^\+44 /), 'GB', '+447400123456'],
    ['+33612345678', '+33 6 12 34 56 78', 'FR', '+33612345678'],
  ])('formats %s as it is typed', async (typed, text, country, phone) => {
    const { user, save, saved } = showPhone();
    await user.type(field('Phone'), typed);
    await save();

    expect([field('Phone').value, field('Country code').value]).toEqual([text, country]);
    expect(saved).toEqual([{ phone }]);
  });

  test.each([
    ['GB', '07700 900123'],
    ['GB', '07400 123456 or 7'],
    ['FR', '07400 123456'],
  ])('refuses, for %s, %s', async (country, typed) => {
    const { user, save } = showPhone();
    await user.selectOptions(field('Country code'), country);
    await user.type(field('Phone'), typed);
    await save();

    expect(field('Phone')).toHaveAccessibleDescription('Please enter a valid phone number');
  });

  test('shows a saved number in its own country, and can be emptied a key at a time', async () => {
    const { user, save, saved } = showPhone('+12133734253');
    expect([field('Phone').value, field('Country code').value]).toEqual(['(213) 373-4253', 'US']);
    await user.type(field('Phone'), '{Backspace>14/}');
    await save();

    expect(saved).toEqual([{ phone: '' }]);
  });
});

test('the password checklist follows the typing and the configured length', async () => {
  configure({ minimumPasswordLength: 8 });
  const { user, save } = show(
    newPasswordSchema(),
    { password: '', confirmPassword: '' },
    <NewPasswordFields />,
  );
  const met = () =>
    screen
      .getAllByRole('listitem')
      .flatMap(({ textContent }) => textContent.match(/.*(?=: yes)/) ?? []);
  expect(met()).toEqual([]);

  await user.type(field('Password'), 'Abc1');
  expect(met()).toEqual(['A number', 'A capital letter']);
  await user.keyboard('!xyz');
  await user.type(field('Confirm Password'), 'Abc1!xyz');
  expect(met()).toEqual([
    'At least 8 characters',
    'A special character',
    'A number',
    'A capital letter',
    'Passwords match',
  ]);

  await user.keyboard('?');
  await save();
  expect(field('Confirm Password')).toHaveAccessibleDescription('Passwords must match');
  await user.click(screen.getAllByRole('button', { name: 'Show characters' })[0]);
  expect(field('Password')).toHaveAttribute('type', 'text');
});
