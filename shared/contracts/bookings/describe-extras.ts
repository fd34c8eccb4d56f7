import { formatDate } from '../formats';
import { countOf } from '../talent/describe-figures';
import type { CancellationPolicy } from './cancellation';
import type { Deliverable, Extras, Usage } from './extras';

/** What each kind of usage is called. */
export const USAGE_NAMES = {
  none: 'None',
  own: "The buyer's own channels",
  paid: "Paid adverts and the buyer's own channels",
} as const;

/** `2 × Instagram post, by 14/03/2027`. */
export const describeDeliverable = ({ what, quantity, dueDate }: Deliverable) =>
  `${quantity} × ${what}${dueDate ? `, by ${formatDate(dueDate)}` : ''}`;

const describeUsage = (usage?: Usage) =>
  usage ? `${USAGE_NAMES[usage.scope]}, for ${countOf(usage.months, 'month')}` : USAGE_NAMES.none;

/** What it costs a buyer to cancel. */
export function describePolicy(policy?: CancellationPolicy): string {
  if (!policy?.freeDays || !policy.lateFeePercent) return 'Free until the start';
  const { freeDays, lateFeePercent } = policy;
  return `Free until ${countOf(freeDays, 'day')} before, then the buyer owes ${lateFeePercent}% of the fee`;
}

/** A labelled line, which says what it `was` if that differs. */
export const lineOf = (label: string, value: string, was: string) => ({
  label,
  value,
  was: was === value ? undefined : was,
});

/** Deliverables, one a line, and usage. Where there is something to use, no usage is spelt out. */
export function describeExtras(extras: Extras, earlier: Extras = extras) {
  const list = ({ deliverables }: Extras) =>
    deliverables?.map(describeDeliverable).join('\n') ?? 'None';
  const hasDeliverables = extras.deliverables ?? earlier.deliverables;
  const hasUsage = hasDeliverables ?? extras.usage ?? earlier.usage;
  return [
    ...(hasDeliverables ? [lineOf('Deliverables', list(extras), list(earlier))] : []),
    ...(hasUsage
      ? [lineOf('Photo rights', describeUsage(extras.usage), describeUsage(earlier.usage))]
      : []),
  ];
}
