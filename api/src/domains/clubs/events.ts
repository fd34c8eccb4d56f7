import type { Checklist } from '@touchline/shared/contracts/talent/athlete';
import { defineEvent, defineQuestion } from '../../kernel';

/** Players, given by their organisations' ids, have joined a squad or left one. */
export const playerClubChanged = defineEvent<number[]>('players joined or left a squad');

/** What stands between each of these players and a public profile, by their organisation's id. */
export const checklistsOf = defineQuestion<number[], Map<number, Checklist>>('profile checklists');
