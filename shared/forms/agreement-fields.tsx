import { getConfiguration } from '@touchline/shared/api';
import { CheckboxField } from './fields';

// The texts open in a new tab, so that reading them loses nothing that has been typed.
export function AgreementFields() {
  const { termsUrl, privacyPolicyUrl } = getConfiguration();
  return (
    <div>
      <CheckboxField
        name="termsAccepted"
        label={
          <>
            I accept the{' '}
            <a href={termsUrl} target="_blank" rel="noreferrer">
              terms of service
            </a>
          </>
        }
      />
      <CheckboxField
        name="privacyPolicyAccepted"
        label={
          <>
            I accept the{' '}
            <a href={privacyPolicyUrl} target="_blank" rel="noreferrer">
              privacy policy
            </a>
          </>
        }
      />
    </div>
  );
}
