import {
  CAREER_LABELS,
  CAREERS,
  PROFILE_LIMITS,
} from '@touchline/shared/contracts/talent/talent-rules';
import { FieldRow, SelectField, TextField } from '@touchline/shared/forms';
import { Card } from '@touchline/shared/ui';
import type { Options } from './form-values';

export function SportFields({ options }: { options: Options }) {
  return (
    <Card title="Your sport">
      <FieldRow>
        <SelectField
          name="sport"
          label="Sport"
          placeholder="Choose a sport"
          options={options.sports.map(({ slug, name }) => ({ value: slug, label: name }))}
        />
        <SelectField
          name="career"
          label="Current or former"
          options={CAREERS.map((value) => ({ value, label: CAREER_LABELS[value] }))}
        />
      </FieldRow>
      <FieldRow>
        <TextField name="team" label="Team" optional maxLength={PROFILE_LIMITS.teamLength} />
        <TextField name="squadNumber" label="Squad number" optional inputMode="numeric" />
      </FieldRow>
    </Card>
  );
}
