import { SHELL } from '@touchline/shared/contracts/releases/release-map';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';

/** The code that marks the scope in a browser. */
export const SCOPE_RUNTIME = join(
  createRequire(import.meta.url).resolve('@touchline/shared/shell'),
  '../scope',
);

/** The files there that a scoped remote gets in place of a singleton. */
export const SCOPE_STAND_INS: Record<string, string | undefined> = {
  'react-dom': 'react-dom.tsx',
  '@touchline/shared/slots': 'slots.tsx',
};

export const SHEET_LOADER = join(import.meta.dirname, 'scope-sheet.ts');
export const COMPONENT_LOADER = join(import.meta.dirname, 'scope-component.ts');

/** What surveyed code calls in place of a library's stylesheet. */
export const LIBRARY_SHEET = 'keepLibrarySheet';

/** An app's own plain stylesheets are not scoped: the gate refuses them, in favour of CSS Modules. */
export const isLibrarySheet = (path: string, appDirectory: string) =>
  /(?<!\.module)\.css$/.test(path) && !path.startsWith(join(appDirectory, 'src', sep));

/** A remote without such a stylesheet carries nothing of the scope. */
export const needsScope = ({ app, code }: { app: string; code: string }) =>
  app !== SHELL && code.includes(`${LIBRARY_SHEET}(`);

/** All the code that scopes, which is part of a scoped remote's version. */
export const scopeSource = () =>
  [import.meta.dirname, SCOPE_RUNTIME].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => !file.includes('.test.'))
      .sort()
      .map((file) => readFileSync(join(folder, file), 'utf8')),
  );
