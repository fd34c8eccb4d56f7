import { MAX_FIELD_LENGTH, MINIMUM_AGE, TenantType } from '@touchline/shared/contracts';
import { CheckboxField, DateField, FieldRow, PhoneField, TextField } from '@touchline/shared/forms';
import { HandleField } from './handle-field';
import type { SignupType } from './signup-schema';

export function DetailFields({ type }: { type: SignupType }) {
  const isBusiness = type === TenantType.Company;
  return (
    <>
      <FieldRow>
        <TextField
          name="firstName"
          label="First Name"
          autoComplete="given-name"
          maxLength={MAX_FIELD_LENGTH}
        />
        <TextField
          name="lastName"
          label="Last Name"
          autoComplete="family-name"
          maxLength={MAX_FIELD_LENGTH}
        />
      </FieldRow>
      {type !== TenantType.Individual && (
        <TextField
          name="companyName"
          label="Company Name"
          hint={isBusiness ? undefined : 'The name of your club, charity or organisation.'}
          optional={isBusiness}
          autoComplete="organization"
          maxLength={MAX_FIELD_LENGTH}
        />
      )}
      <PhoneField name="phone" label="Phone Number" optional />
      {isBusiness ? (
        <CheckboxField name="isAdult" label={`I am ${MINIMUM_AGE} or over`} />
      ) : (
        <>
          <DateField name="dateOfBirth" label="Date of Birth" autoComplete="bday" />
          <HandleField />
        </>
      )}
    </>
  );
}
