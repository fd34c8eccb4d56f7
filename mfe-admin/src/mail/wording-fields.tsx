import { WORDING_LABELS as LABELS } from '@touchline/shared/contracts/mail/wording';
import { TextareaField, TextField } from '@touchline/shared/forms';
import { Stack, Text } from '@touchline/shared/ui';
import { useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import styles from './mail.module.css';
import type { Template } from './template';

type Box = HTMLInputElement | HTMLTextAreaElement;

/** The parts of a mail, and its variables, each of which can be put in where the cursor was. */
export function WordingFields({ template: { hasButton, variables } }: { template: Template }) {
  const { setValue } = useFormContext();
  const lastBox = useRef<Box>(null);
  const remember = {
    onFocus: ({ currentTarget }: { currentTarget: Box }) => void (lastBox.current = currentTarget),
  };

  function insert(text: string, form: HTMLFormElement | null) {
    const box = lastBox.current ?? (form?.elements.namedItem('body') as Box);
    const [start, end] = lastBox.current ? [box.selectionStart, box.selectionEnd] : [];
    box.setRangeText(text, start ?? box.value.length, end ?? box.value.length, 'end');
    setValue(box.name, box.value, { shouldDirty: true });
    box.focus();
  }

  return (
    <>
      <TextareaField name="subject" label={LABELS.subject} rows={3} {...remember} />
      <TextField name="heading" label={LABELS.heading} {...remember} />
      <TextareaField
        name="body"
        label={LABELS.body}
        rows={9}
        hint="Plain text. A blank line starts a paragraph."
        {...remember}
      />
      {hasButton && <TextField name="button" label={LABELS.button} {...remember} />}
      <TextareaField name="footnote" label={LABELS.footnote} rows={4} optional {...remember} />
      <Stack gap={8}>
        <h3 className={styles.subheading}>Variables</h3>
        <Text muted>Choose one to add it at the cursor.</Text>
        <ul className={styles.variables}>
          {variables.map(({ name, example }) => (
            <li key={name}>
              <button
                type="button"
                onClick={({ currentTarget }) => insert(`{{ ${name} }}`, currentTarget.form)}
              >
                <code>{`{{ ${name} }}`}</code> <span>{example}</span>
              </button>
            </li>
          ))}
        </ul>
      </Stack>
    </>
  );
}
