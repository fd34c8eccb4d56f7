import { USER_ROLE_LABELS, UserRole } from '@touchline/shared/contracts';
import { SelectField } from '@touchline/shared/forms';

const OPTIONS = Object.values(UserRole).map((value) => ({ value, label: USER_ROLE_LABELS[value] }));

export function RoleField({ autoFocus }: { autoFocus?: boolean }) {
  return (
    <SelectField
      name="userRole"
      label="User Role"
      hint="Administrators also manage users, billing and the organisation's details."
      options={OPTIONS}
      autoFocus={autoFocus}
    />
  );
}
