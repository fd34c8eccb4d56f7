import { useAction, useCall } from '@touchline/shared/api';
import { refreshSession, useSignedInUser } from '@touchline/shared/session';
import { errorAlert, Page, QueryState } from '@touchline/shared/ui';
import { SlidersHorizontal } from 'lucide-react';
import { PushCard } from '../push/push-card';
import { PreferencesForm } from './preferences-form';

const SAVED = {
  tone: 'success',
  title: 'Preferences Updated',
  messages: 'Preferences updated successfully',
} as const;

export default function PreferencesPage() {
  const { id } = useSignedInUser();
  const details = useCall('GET /users/get', { id });
  const save = useAction('POST /users/updatePreferences', {
    onSuccess: refreshSession,
  });
  const failure = errorAlert(save.error, 'Error updating preferences', 'Error Updating Details');

  return (
    <Page
      title="Preferences"
      icon={SlidersHorizontal}
      subtitle="Communication Preferences"
      width="narrow"
      alert={failure ?? (save.isSuccess && SAVED)}
    >
      <PushCard />
      <QueryState
        query={details}
        errorTitle="Error getting user details"
        errorMessage="There was an error loading the data for this form"
      >
        {(user) => <PreferencesForm saved={user} isSaving={save.isPending} onSave={save.mutate} />}
      </QueryState>
    </Page>
  );
}
