import type { CallInput } from '@touchline/shared/contracts';
import { preferences } from '@touchline/shared/contracts/users/preferences';
import { CheckboxField, Form, TextField, useZodForm } from '@touchline/shared/forms';
import { Button, Card, Text } from '@touchline/shared/ui';

type Preferences = CallInput<'POST /users/updatePreferences'>;

interface PreferencesFormProps {
  saved: Preferences;
  isSaving: boolean;
  onSave: (preferences: Preferences) => void;
}

export function PreferencesForm({ saved, isSaving, onSave }: PreferencesFormProps) {
  const form = useZodForm(preferences, saved);

  return (
    <Form form={form} onSubmit={onSave}>
      <Card as="div">
        <CheckboxField
          name="consentToHelpEmails"
          label="Help emails"
          hint="Tips on getting the most from your account."
        />
        <CheckboxField
          name="consentToMarketingEmails"
          label="Marketing emails"
          hint="News, offers and new features."
        />
      </Card>
      <Text muted small>
        Emails about your account and your bookings are always sent.
      </Text>
      <section hidden>
        <h2>Application Preferences</h2>
        <TextField name="annotationColor" label="Annotation Colour" type="color" />
      </section>
      <Button type="submit" busy={isSaving} busyText="Saving Preferences...">
        Save Preferences
      </Button>
    </Form>
  );
}
