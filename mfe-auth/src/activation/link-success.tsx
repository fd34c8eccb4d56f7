import { getConfiguration } from '@touchline/shared/api';
import { useUser } from '@touchline/shared/session';
import { Alert, ButtonLink, Stack } from '@touchline/shared/ui';

export function LinkSuccess({ message }: { message: string }) {
  const isSignedIn = useUser() !== null;
  return (
    <>
      <Alert tone="success" messages={[message]} />
      <Stack gap={12}>
        {!isSignedIn && <ButtonLink to="/login">Login</ButtonLink>}
        <ButtonLink to="/" variant={isSignedIn ? 'primary' : 'secondary'}>
          Continue to {getConfiguration().siteName}
        </ButtonLink>
      </Stack>
    </>
  );
}
