import { useAction } from '@touchline/shared/api';
import {
  Form,
  NewPasswordFields,
  newPasswordSchema,
  PasswordField,
  useZodForm,
} from '@touchline/shared/forms';
import { AlertArea, Button, errorAlert, Text } from '@touchline/shared/ui';
import * as z from 'zod';

const UPDATED = {
  tone: 'success',
  title: 'Password Updated',
  messages: 'Your password has been updated successfully',
} as const;

const schema = () =>
  z
    .object({ currentPassword: z.string().min(1, 'Please enter your current password') })
    .and(newPasswordSchema());

export function ChangePasswordForm() {
  const form = useZodForm(schema(), { currentPassword: '', password: '', confirmPassword: '' });
  const update = useAction('POST /auth/updatePassword', { onSuccess: () => form.reset() });
  const failure = errorAlert(
    update.error,
    'Error updating password, please try again.',
    'Error Updating Password',
  );

  return (
    <Form
      form={form}
      onSubmit={({ currentPassword, password }) =>
        update.mutate({ currentPassword, newPassword: password })
      }
    >
      <AlertArea alert={failure ?? (update.isSuccess && UPDATED)} />
      <PasswordField name="currentPassword" label="Current Password" />
      <NewPasswordFields />
      <Button type="submit" busy={update.isPending} busyText="Updating...">
        Update Password
      </Button>
      <Text muted small>
        Changing your password signs you out on your other devices.
      </Text>
    </Form>
  );
}
