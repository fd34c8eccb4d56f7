import type { AlertMessage } from '@touchline/shared/ui';

/** What the Users screen is showing. */
export type Mode =
  | { name: 'list'; alert?: AlertMessage }
  | { name: 'invite' }
  | { name: 'resend'; invitationId: number }
  | { name: 'edit'; userId: number };

export interface ModeProps {
  setMode: (mode: Mode) => void;
}

/** The list, saying what has just been done. */
export const listAfter = (message: string): Mode => ({
  name: 'list',
  alert: { tone: 'success', messages: [message] },
});
