import { useAction } from '@touchline/shared/api';
import { bookingType } from '@touchline/shared/contracts/booking-types/booking-type';
import { Form, SwitchField, TextField, useZodForm } from '@touchline/shared/forms';
import { Alert, errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';
import { useId } from 'react';
import { invalidates, type Category } from './category';

interface CategoryDialogProps {
  /** Left out for a new one. */
  category?: Category;
  onClose: (outcome?: AlertMessage) => void;
}

const BLANK = { name: '', description: '', isRemote: false, enabled: true };

export function CategoryDialog({ category, onClose }: CategoryDialogProps) {
  const formId = useId();
  const form = useZodForm(bookingType, category ?? BLANK);
  const save = useAction('POST /bookingtypes/upsert', {
    invalidates,
    onSuccess: ({ name }) => onClose({ tone: 'success', messages: [`${name} has been saved.`] }),
  });
  const failure = errorAlert(save.error, 'Error saving product category');

  return (
    <Modal
      title={category ? 'Edit Category' : 'Add Category'}
      buttonTexts={{ ok: 'Save Category' }}
      submitForm={formId}
      busy={save.isPending}
      busyText="Saving..."
      cancelOnOutsideClick={false}
      onClose={() => onClose()}
    >
      {failure && <Alert {...failure} />}
      <Form
        id={formId}
        form={form}
        onSubmit={(values) => save.mutate({ ...values, id: category?.id })}
      >
        <TextField name="name" label="Name" />
        <TextField name="description" label="Description" optional />
        <SwitchField
          name="isRemote"
          label="Remote"
          hint="Done from anywhere, such as a social post, so searches ignore distance."
        />
        <SwitchField name="enabled" label="Enabled" hint="Players can choose it as a topic." />
      </Form>
    </Modal>
  );
}
