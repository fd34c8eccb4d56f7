import { invalidate, useGuardedMutation } from '@touchline/shared/api';
import { formatCount, REQUEST_FAILED } from '@touchline/shared/contracts';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { GroupField } from '@touchline/shared/squad';
import { Alert, errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';
import { useId, useState } from 'react';
import type { BulkChange } from './bulk-changes';

interface BulkDialogProps {
  change: BulkChange;
  ids: number[];
  groups: string[];
  onDone: (outcome: AlertMessage) => void;
  onCancel: () => void;
}

export function BulkDialog({ change, ids, groups, onDone, onCancel }: BulkDialogProps) {
  const formId = useId();
  const [group, setGroup] = useState('');
  const run = useGuardedMutation({
    mutationFn: change.run,
    onSuccess({ changed }) {
      const skipped = ids.length - changed;
      const messages = [
        changed > 0 ? change.outcome(countOf(changed, 'player')) : 'Nothing changed.',
        ...(skipped > 0 ? [`${formatCount(skipped)} skipped: ${change.skips}.`] : []),
      ];
      onDone({ tone: changed > 0 ? 'success' : 'info', messages });
    },
    // It may have been done all the same, with only the reply lost.
    onError: () => invalidate('GET /clubs/getSquad'),
  });
  const failure = errorAlert(run.error, REQUEST_FAILED);

  return (
    <Modal
      title={change.question(countOf(ids.length, 'player'))}
      messages={change.consequence}
      tone={change.tone}
      buttonTexts={{ ok: change.label }}
      submitForm={formId}
      busy={run.isPending}
      onClose={onCancel}
    >
      {failure && <Alert {...failure} />}
      <form
        id={formId}
        hidden={!change.needsGroup}
        onSubmit={(event) => {
          event.preventDefault();
          run.mutate({ ids, group });
        }}
      >
        {change.needsGroup && (
          <GroupField label="Group name" groups={groups} value={group} onChange={setGroup} />
        )}
      </form>
    </Modal>
  );
}
