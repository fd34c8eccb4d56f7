import type { Flags } from '../contracts/releases/flags';
import { createDocumentStore } from './document-store';

export const NO_FLAGS: Flags = { tenantId: null, values: {} };

export const useFlags = createDocumentStore(NO_FLAGS);

/** Whether a flag is on for this visitor. It is known before any page is drawn, and one that was never set is off. */
export const useFlag = (name: string): boolean => useFlags(({ values }) => values[name] === true);
