import { useAction } from '@touchline/shared/api';
import { Form, SelectField, useZodForm } from '@touchline/shared/forms';
import { refreshSession, useSignedInUser } from '@touchline/shared/session';
import { Button, Card, errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';
import { useState } from 'react';
import * as z from 'zod';
import { useSuccessors } from './use-successors';

const schema = z.object({ userId: z.int('Please choose the new owner') });

export function TransferOwnership({ onOutcome }: { onOutcome: (alert?: AlertMessage) => void }) {
  const { name } = useSignedInUser().currentTenant;
  const successors = useSuccessors();
  const [chosen, setChosen] = useState<(typeof successors)[number]>();
  const form = useZodForm(schema, {});

  function finish(alert?: AlertMessage) {
    setChosen(undefined);
    onOutcome(alert);
  }

  const transfer = useAction('POST /tenants/transferOwnership', {
    onSuccess: async () => {
      await refreshSession();
      finish({ tone: 'success', messages: 'Ownership has been transferred.' });
    },
    onError: (error) => finish(errorAlert(error, 'Error transferring ownership')),
  });

  if (successors.length === 0) return null;

  return (
    <Card
      title="Transfer Ownership"
      description="The owner cannot be edited or removed, and alone can delete the organisation."
    >
      <Form
        form={form}
        onSubmit={({ userId }) => setChosen(successors.find(({ id }) => id === userId))}
      >
        <SelectField
          name="userId"
          label="New Owner"
          placeholder="Choose a user"
          options={successors.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <Button type="submit" variant="secondary">
          Transfer Ownership
        </Button>
      </Form>
      {chosen && (
        <Modal
          title={`Make ${chosen.name} the owner?`}
          messages={[`You stay an Administrator of ${name}, and only they can hand it back.`]}
          tone="warning"
          buttonTexts={{ ok: 'Yes, Transfer Ownership' }}
          busy={transfer.isPending}
          onClose={({ result }) =>
            result === 'ok' ? transfer.mutate({ userId: chosen.id }) : setChosen(undefined)
          }
        />
      )}
    </Card>
  );
}
