import { call } from '@touchline/shared/api';
import { formatDate } from '@touchline/shared/contracts';
import type { HostedTenant } from '@touchline/shared/contracts/tenants/hosted-tenant';
import { trialExtension } from '@touchline/shared/contracts/tenants/trial-extension';
import { TextField } from '@touchline/shared/forms';
import { CalendarPlus } from 'lucide-react';
import * as z from 'zod';
import { withForm } from '../directory/action-dialog';

const typedDays = z
  .object({ days: z.string() })
  .transform(({ days }) => ({ days: Number(days.replace(/days?/i, '')) }))
  .pipe(trialExtension);

export const extendTrial = ({ id, revision, name, standing }: HostedTenant) =>
  withForm({
    label: 'Extend Trial',
    icon: CalendarPlus,
    question: `Extend the trial of ${name}?`,
    consequences: [
      standing.state === 'trial'
        ? `The days are added to its present end, on ${formatDate(standing.until)}.`
        : 'The days count from today, and their profile can be found again at once.',
    ],
    form: {
      schema: typedDays,
      initial: { days: '14' },
      fields: <TextField name="days" label="Days" inputMode="numeric" autoComplete="off" />,
    },
    run: ({ days }) =>
      call('POST /tenants/extendTrial', { id, revision, days }).then(
        () => 'The trial has been extended.',
      ),
  });
