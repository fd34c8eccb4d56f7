import { useAction } from '@touchline/shared/api';
import { login } from '@touchline/shared/contracts/auth/login';
import { Form, PasswordField, useZodForm } from '@touchline/shared/forms';
import { Alert, Badge, Button, Card, errorAlert } from '@touchline/shared/ui';
import * as z from 'zod';
import { PairApp } from './pair-app';
import styles from './two-step.module.css';

interface SetUpProps {
  isRequired: boolean;
  hasPassword: boolean;
  onEnabled: (recoveryCodes: string[]) => void;
}

const WITH_PASSWORD = login.pick({ password: true });
const WITHOUT_PASSWORD = z.object({ password: z.string() });

export function SetUp({ isRequired, hasPassword, onEnabled }: SetUpProps) {
  const form = useZodForm(hasPassword ? WITH_PASSWORD : WITHOUT_PASSWORD, { password: '' });
  const start = useAction('POST /auth/startTwoStep');
  const failure = errorAlert(start.error, 'Error setting up two-step sign-in, please try again.');

  if (start.data) return <PairApp {...start.data} onEnabled={onEnabled} onCancel={start.reset} />;
  return (
    <>
      {isRequired && (
        <Alert
          tone="warning"
          messages="As a host, you need two-step sign-in before you can open the admin area."
        />
      )}
      <Card
        title="Authenticator App"
        description="You will need an app such as Google Authenticator, Microsoft Authenticator or 1Password."
        actions={<Badge>Off</Badge>}
      >
        <Form form={form} onSubmit={start.mutate} className={styles.form}>
          {failure && <Alert {...failure} />}
          {hasPassword && <PasswordField name="password" label="Current Password" />}
          <div>
            <Button type="submit" busy={start.isPending}>
              Set Up Two-step Sign-in
            </Button>
          </div>
        </Form>
      </Card>
    </>
  );
}
