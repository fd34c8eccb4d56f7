import { fireEvent, screen } from '@testing-library/react';
import { renderPage } from '@touchline/shared/testing';
import { Modal } from './modal';

let onClose;

function show(props) {
  onClose = jest.fn();
  return renderPage(
    <Modal
      id="remove"
      data={7}
      title="Remove?"
      messages="It is final.|Sure?"
      onClose={onClose}
      {...props}
    />,
  );
}

const results = () => onClose.mock.calls.map(([{ result }]) => result);

test('it is named by its title and described by its messages', () => {
  show();

  expect(screen.getByRole('dialog', { name: 'Remove?' })).toHaveAccessibleDescription(
    'It is final. Sure?',
  );
});

test.each([
  [undefined, { Cancel: 'cancel', OK: 'ok' }],
  ['ok', { OK: 'ok' }],
  ['yesNo', { No: 'no', Yes: 'yes' }],
  ['yesNoCancel', { Cancel: 'cancel', No: 'no', Yes: 'yes' }],
])(
  'with buttons %s, each reports the id, the data and its own result',
  async (buttons, expected) => {
    const user = show({ buttons });
    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(
      Object.keys(expected),
    );
    for (const button of screen.getAllByRole('button')) await user.click(button);

    expect(onClose.mock.calls.flat()).toEqual(
      Object.values(expected).map((result) => ({ id: 'remove', data: 7, result })),
    );
  },
);

test.each([
  [{}, ['cancel', 'cancel']],
  [{ cancelOnOutsideClick: false }, ['cancel']],
  [{ busy: true }, []],
])('given %j, Escape and the backdrop give %j', async (props, expected) => {
  const user = show(props);
  await user.keyboard('{Escape}');
  await user.click(screen.getByRole('dialog'));

  expect(results()).toEqual(expected);
});

test('a selection dragged outside, or a dismissed file picker, does not cancel it', () => {
  show({ children: <input type="file" aria-label="Sheet" /> });
  fireEvent.pointerDown(screen.getByText('Sure?'));
  fireEvent.click(screen.getByRole('dialog'));
  fireEvent(screen.getByLabelText('Sheet'), new Event('cancel', { bubbles: true }));

  expect(results()).toEqual([]);
});

test('its submit button sends the form and leaves it open', async () => {
  const onSubmit = jest.fn((event) => event.preventDefault());
  const user = show({
    submitForm: 'reason',
    buttonTexts: { ok: 'Send' },
    children: <form id="reason" onSubmit={onSubmit} />,
  });
  await user.click(screen.getByRole('button', { name: 'Send' }));

  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(results()).toEqual([]);
});
