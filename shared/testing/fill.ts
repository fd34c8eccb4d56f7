import { fireEvent, screen } from '@testing-library/react';

/** Replaces the value of each control, found by its label. */
export async function fill(values) {
  for (const [label, value] of Object.entries(values)) {
    fireEvent.change(await screen.findByLabelText(label), { target: { value } });
  }
}
