import type { AppOutline } from '@touchline/shared/contracts/releases/release-map';
import { createContext, Suspense, type ComponentType, type SuspenseProps } from 'react';
import { importedPage, type LoadedPage } from './import-page';

export type Absence = 'loading' | 'unavailable' | 'crashed';

export interface Parts {
  /** What there is to show for a page or a fill straight away. */
  atHand: (release: AppOutline, id: string) => LoadedPage | 'unavailable' | undefined;
  /** What each waits in. */
  Boundary: ComponentType<SuspenseProps>;
}

export const PartsContext = createContext<Parts>({ atHand: importedPage, Boundary: Suspense });
