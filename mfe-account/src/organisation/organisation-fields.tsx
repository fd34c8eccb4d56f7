import { PhoneField, TextField } from '@touchline/shared/forms';

export function OrganisationFields() {
  return (
    <>
      <TextField name="name" label="Company Name" autoComplete="organization" />
      <TextField name="email" label="Email Address" type="email" autoComplete="email" />
      <TextField name="contactName" label="Contact Name" autoComplete="name" />
      <PhoneField name="contactPhone" label="Contact Phone" />
      <TextField name="companyNumber" label="Company Number" optional />
      <TextField
        name="vatNumber"
        label="VAT Number"
        hint="A player who gives one adds VAT to their prices."
        optional
      />
      <TextField name="website" label="Website" inputMode="url" autoComplete="url" optional />
    </>
  );
}
