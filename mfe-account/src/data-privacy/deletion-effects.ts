import type { User } from '@touchline/shared/session';

/** What deleting will do, which depends on owning this organisation and belonging to others. */
export function deletionEffects({ currentTenant: { name, owner }, tenants }: User): string[] {
  const belongsElsewhere = tenants.length > 1;
  const here = owner
    ? `You own ${name}, so this deletes the whole organisation, its users and its data, and ends its billing. People who also belong to another organisation keep their account.`
    : `You will lose access to ${name}.`;
  const elsewhere = belongsElsewhere
    ? 'You keep your login and your other organisations.'
    : 'Your login and your personal data will be deleted.';
  return [here, elsewhere];
}
