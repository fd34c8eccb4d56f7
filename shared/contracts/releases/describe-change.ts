import type { Change } from './release';

/** One line for a release's history, in the command and the console alike. */
export function describeChange({ app, from, to, isCanary }: Change): string {
  return `${app}${isCanary ? ' canary' : ''}: ${from ?? 'none'} → ${to ?? 'none'}`;
}

/** Who gets a canary. */
export function describeAudience({
  percent,
  tenantId,
}: {
  percent?: number;
  tenantId?: number;
}): string {
  const parts = [percent && `${percent}% of visitors`, tenantId && `organisation ${tenantId}`];
  return parts.filter(Boolean).join(' and ');
}
