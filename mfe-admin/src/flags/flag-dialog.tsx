import { invalidate, useAction } from '@touchline/shared/api';
import { describeFlagAudience } from '@touchline/shared/contracts/flags/describe-flag';
import { flagPercent, type Flag } from '@touchline/shared/contracts/flags/flag';
import { flagName } from '@touchline/shared/contracts/releases/flag-name';
import { CheckboxField, Form, TextareaField, TextField, useZodForm } from '@touchline/shared/forms';
import { Alert, errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';
import { useId } from 'react';
import * as z from 'zod';

const schema = z.object({
  name: z.string().trim().toLowerCase().pipe(flagName),
  percent: z
    .string()
    .transform((typed) => Number(typed.replace('%', '')))
    .pipe(flagPercent),
  kept: z.array(z.boolean()),
  added: z.string().transform((typed) => typed.split('\n').filter((line) => line.trim())),
});

interface FlagDialogProps {
  /** Left out for a new one. */
  flag?: Flag;
  onClose: (outcome?: AlertMessage) => void;
}

export function FlagDialog({ flag, onClose }: FlagDialogProps) {
  const { name = '', percent = 0, organisations = [], updatedAt = null } = flag ?? {};
  const formId = useId();
  const form = useZodForm(schema, {
    name,
    percent: String(percent),
    kept: organisations.map(() => true),
    added: '',
  });
  const save = useAction('POST /releases/setFlag', {
    onSuccess: (saved) =>
      onClose({
        tone: 'success',
        messages: [`${saved.name} is on for ${describeFlagAudience(saved)}.`],
      }),
    // After a conflict, opening it again shows the other change.
    onError: () => void invalidate('GET /releases/listFlags'),
  });
  const failure = errorAlert(save.error, 'Error saving the flag');

  function submit({ kept, added, ...fields }: z.output<typeof schema>) {
    // By id, since another organisation may have taken the same name.
    const ids = organisations.filter((_, index) => kept[index]).map(({ id }) => String(id));
    save.mutate({ ...fields, organisations: [...ids, ...added], expectedUpdatedAt: updatedAt });
  }

  return (
    <Modal
      title={flag ? `Edit ${name}` : 'Add Flag'}
      buttonTexts={{ ok: 'Save Flag' }}
      submitForm={formId}
      busy={save.isPending}
      cancelOnOutsideClick={false}
      onClose={() => onClose()}
    >
      {failure && <Alert {...failure} />}
      <Form id={formId} form={form} onSubmit={submit}>
        {!flag && (
          <TextField
            name="name"
            label="Name"
            hint="An app, such as mfe-match-day; or a feature, such as mfe-match-day.line-ups."
          />
        )}
        {organisations.map((organisation, index) => (
          <CheckboxField key={organisation.id} name={`kept.${index}`} label={organisation.name} />
        ))}
        <TextareaField
          name="added"
          label="Add organisations"
          hint="One name or id on each line."
          rows={3}
          optional
        />
        <TextField
          name="percent"
          label="Percentage of everyone else"
          hint="0 keeps it to the organisations above. 100 turns it on for everyone."
          inputMode="decimal"
        />
      </Form>
    </Modal>
  );
}
