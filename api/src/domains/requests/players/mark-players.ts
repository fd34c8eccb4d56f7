import type { Database } from '../../../kernel';
import { requestPlayers } from '../tables';

type Flags = Partial<Record<'isNamed' | 'isNudged' | 'isPassed', boolean>>;

/** Sets what there is between a request and each of these players. */
export async function markPlayers(db: Database, requestId: number, ids: number[], flags: Flags) {
  if (ids.length === 0) return;
  await db
    .insert(requestPlayers)
    .values(ids.map((playerId) => ({ requestId, playerId, ...flags })))
    .onConflictDoUpdate({
      target: [requestPlayers.requestId, requestPlayers.playerId],
      set: flags,
    });
}
