import { useCall } from '@touchline/shared/api';
import { useSignedInUser } from '@touchline/shared/session';
import { Page, QueryState } from '@touchline/shared/ui';
import { KeyRound } from 'lucide-react';
import { ChangePasswordForm } from './change-password-form';
import { FirstPassword } from './first-password';

export default function ChangePasswordPage() {
  const { id } = useSignedInUser();
  const details = useCall('GET /users/get', { id });

  return (
    <Page title="Change Password" icon={KeyRound} width="narrow">
      <QueryState query={details} errorMessage="There was an error loading the user data">
        {({ hasPassword, email }) =>
          hasPassword ? <ChangePasswordForm /> : <FirstPassword email={email} />
        }
      </QueryState>
    </Page>
  );
}
