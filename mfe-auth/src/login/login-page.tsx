import { call } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { GoogleButton, useGoogleSignIn } from '@touchline/shared/forms';
import { Link, useSearchParams } from '@touchline/shared/router';
import { startSession } from '@touchline/shared/session';
import { Button, Stack, useBrowserValue } from '@touchline/shared/ui';
import { KeyRound, Mail } from 'lucide-react';
import { useState } from 'react';
import { AuthPage } from '../frame/auth-page';
import { awaitedCode, CodeLogin } from './code-login';
import { loginAlert } from './login-alert';
import { PasswordLogin } from './password-login';

type Method = 'password' | 'code';

/** With an address already given, there is no need to ask how. */
function methodFor(email: string, awaited?: string): Method | undefined {
  if (email === '') return undefined;
  return email.toLowerCase() === awaited ? 'code' : 'password';
}

export default function LoginPage() {
  const [query] = useSearchParams();
  const [awaitedOnArrival] = useState(() => awaitedCode.read());
  const awaited = useBrowserValue(() => awaitedOnArrival, undefined);
  const givenEmail = query.get('email') ?? awaited ?? '';
  const [typedEmail, setEmail] = useState<string>();
  const [chosenMethod, setMethod] = useState<Method>();
  const email = typedEmail ?? givenEmail;
  const method = chosenMethod ?? methodFor(givenEmail, awaited);
  function choose(next: Method) {
    awaitedCode.discard();
    setMethod(next);
  }
  const google = useGoogleSignIn(async (authCodeResponse) => {
    startSession((await call('POST /auth/loginWithGoogle', { authCodeResponse })).jwtToken);
  });

  return (
    <AuthPage
      title="Player Login"
      subtitle={
        <>
          <strong>Welcome Back!</strong> <span>Login to your account</span>
        </>
      }
      alert={loginAlert(google.error, 'Error logging in with google.')}
      footer={<Link to={paths.signup}>Don't have an account?</Link>}
    >
      <noscript>Logging in needs JavaScript.</noscript>
      {method === 'password' && <PasswordLogin email={email} onEmailChange={setEmail} />}
      {method === 'code' && <CodeLogin email={email} onEmailChange={setEmail} />}
      <Stack gap={12}>
        {method !== 'password' && (
          <Button
            variant={method ? 'secondary' : 'primary'}
            icon={Mail}
            onClick={() => choose('password')}
          >
            Login with Email
          </Button>
        )}
        {method !== 'code' && (
          <Button variant="secondary" icon={KeyRound} onClick={() => choose('code')}>
            Email me a code
          </Button>
        )}
        {google.isOffered && (
          <GoogleButton busy={google.isPending} onClick={() => google.start()}>
            Login with Google
          </GoogleButton>
        )}
      </Stack>
    </AuthPage>
  );
}
