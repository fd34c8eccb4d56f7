import { DAY, formatDateTime } from '@touchline/shared/contracts';
import type { LaunchStep } from '@touchline/shared/contracts/launch/calls';
import type { Context } from '../../kernel';
import { declarationOf, type Facts } from './facts';

const TO_DO =
  'On the server, run "npx touchline backup" and copy the file to another machine. Schedule it daily: see docs/operating.md.';

export function backupStep({ clock, settings }: Context, facts: Facts): LaunchStep {
  const step = { id: 'backup', title: 'A recent backup' };
  const at = facts.get('backup')?.at;
  const last = at ? [`The last was made on ${formatDateTime(at)}.`] : [];
  if (at && at > clock.after(-settings.RECENT_BACKUP_DAYS * DAY)) {
    return { ...step, isDone: true, notes: last };
  }
  const label =
    'We back up the database and files another way, such as pg_dump, and have a recent copy';
  const declaration = declarationOf(facts, step.id, label);
  const notes = declaration.isMade ? [] : [...last, TO_DO];
  return { ...step, isDone: declaration.isMade, notes, declaration };
}
