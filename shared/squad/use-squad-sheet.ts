import { useAction } from '@touchline/shared/api';
import { useState } from 'react';
import { errorAlert } from '../ui';

export function useSquadSheet() {
  const [text, setText] = useState('');
  const [group, setGroup] = useState('');
  const [isPaidFor, setPaidFor] = useState<boolean>();
  const preview = useAction('POST /clubs/previewSquadSheet');
  const invite = useAction('POST /clubs/invitePlayers', {
    onSuccess: () => {
      // Rows that still need mending stay, so that nothing typed is lost.
      if (ready.length === rows?.length) setText('');
      preview.reset();
      setGroup('');
    },
  });
  const rows = preview.data?.list;
  const ready = rows?.filter(({ problems }) => problems.length === 0) ?? [];

  function edit(next: string) {
    setText(next);
    preview.reset();
    invite.reset();
  }

  return {
    text,
    rows,
    ready,
    edit,
    group,
    setGroup,
    /** Unset until the club changes it, which the server takes as yes. */
    isPaidFor,
    setPaidFor,
    /** Rows that were knowingly left out of a sending do not count, until they are edited. */
    isUnsent: text.trim() !== '' && !invite.isSuccess,
    isChecking: preview.isPending,
    isSending: invite.isPending,
    invited: invite.data?.invited,
    waiting: invite.data?.waiting,
    failure:
      errorAlert(preview.error, 'Error reading these rows') ??
      errorAlert(invite.error, 'Error sending the invitations'),
    check: (next: string) => {
      edit(next);
      preview.mutate({ text: next });
    },
    send: (onSuccess?: () => void) =>
      invite.mutate({ players: ready, group: group.trim() || undefined, isPaidFor }, { onSuccess }),
  };
}

export type SquadSheet = ReturnType<typeof useSquadSheet>;
