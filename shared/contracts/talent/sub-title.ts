import { CAREER_LABELS, type Career } from './talent-rules';

/** The line under an athlete's name, such as `Rugby League · Former`. */
export function subTitleOf(sportName: string | null | undefined, career: Career): string {
  return `${sportName ?? 'Athlete'} · ${CAREER_LABELS[career]}`;
}
