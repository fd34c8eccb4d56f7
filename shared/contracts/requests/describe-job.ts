import { describeExtras } from '../bookings/describe-extras';
import { formatPence } from '../formats';
import { countOf } from '../talent/describe-figures';
import type { JobRequest } from './request';
import { describeDays } from './request-days';

type Job = Omit<JobRequest, 'createdAt' | 'expiresAt'>;

/** `Sat 13 March 2027, at 19:00, for 2 hours`, with whichever parts the buyer gave. */
export const describeWhen = ({ time, hours, ...days }: Job) =>
  [describeDays(days), time && `at ${time}`, hours && `for ${countOf(hours, 'hour')}`]
    .filter(Boolean)
    .join(', ');

/** What a request asks for, as labelled lines. */
export function describeJob(job: Job) {
  const { place, wanted, budgetPence } = job;
  const budget = budgetPence && formatPence(budgetPence) + (wanted > 1 ? ' each' : '');
  return [
    { label: 'When', value: describeWhen(job) },
    { label: 'Where', value: place },
    ...(wanted > 1 ? [{ label: 'Players needed', value: String(wanted) }] : []),
    { label: 'Budget', value: budget || 'Open to offers' },
    ...describeExtras(job),
  ];
}
