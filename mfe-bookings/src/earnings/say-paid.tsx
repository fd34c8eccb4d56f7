import { formatPence } from '@touchline/shared/contracts';
import { ConfirmButton } from '../invoices/confirm-button';

interface SayPaidProps {
  pence: number;
  payee: string;
  send: () => Promise<unknown>;
}

export function SayPaid({ pence, payee, send }: SayPaidProps) {
  const question = {
    title: `Have you paid ${formatPence(pence)}?`,
    explanation: `This asks ${payee} to look for it, and stops the reminders. It moves no money.`,
    confirm: 'Yes, Paid',
    send,
  };
  return <ConfirmButton question={question}>I Have Paid</ConfirmButton>;
}
