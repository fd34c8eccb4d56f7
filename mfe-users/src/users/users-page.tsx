import { useState } from 'react';
import { EditUser } from './edit-user';
import { InviteUser, ResendInvitation } from './invite-user';
import type { Mode } from './mode';
import { UserLists } from './user-lists';

export default function UsersPage() {
  const [mode, setMode] = useState<Mode>({ name: 'list' });

  switch (mode.name) {
    case 'list':
      return <UserLists alert={mode.alert} setMode={setMode} />;
    case 'invite':
      return <InviteUser setMode={setMode} />;
    case 'resend':
      return <ResendInvitation invitationId={mode.invitationId} setMode={setMode} />;
    case 'edit':
      return <EditUser userId={mode.userId} setMode={setMode} />;
  }
}
