import { defineQuestion } from '../../kernel';

/** What came of trying one outside service. */
export interface Finding {
  service: string;
  /** Why there was nothing to try, if there was not. */
  skipped?: string;
  faults: { problem: string; remedy: string }[];
}

/** Tries every outside service, with the settings now in force. */
export const serviceFindings = defineQuestion<undefined, Finding[]>('service findings');
