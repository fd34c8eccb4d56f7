// Writes the files that follow from others: the lists of the server's modules and the API's calls,
// and the package's copy of the lock file. With --check it only says whether they are out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';

const root = join(import.meta.dirname, '../..');
const HEADER = '// Written by `npm run generate`. Do not edit.';

/** The folders under `parent` that hold this file. */
const foldersWith = (parent, file) =>
  readdirSync(join(root, parent))
    .filter((folder) => existsSync(join(root, parent, folder, file)))
    .sort();

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function listModules() {
  const folders = ['domains', 'delivery'].flatMap((layer) =>
    foldersWith(`api/src/${layer}`, 'index.ts').map((folder) => `${layer}/${folder}`),
  );
  const found = ['kernel', ...folders].map((path) => ({
    path,
    name: camelCase(path.split('/').at(-1)),
  }));
  return `${HEADER}
    ${found.map(({ name, path }) => `import ${name} from '../${path}';`).join('\n')}

    export const modules = [${found.map(({ name }) => name).join()}];`;
}

async function tableOfCalls(folder) {
  const file = `shared/contracts/${folder}/calls.ts`;
  const exported = Object.keys(await import(pathToFileURL(join(root, file)).href));
  const tables = exported.filter((name) => name.endsWith('Calls'));
  if (tables.length === 1) return { folder, name: tables[0] };
  console.error(`${file} must have exactly one export whose name ends in Calls.`);
  process.exit(1);
}

async function listCalls() {
  const found = await Promise.all(foldersWith('shared/contracts', 'calls.ts').map(tableOfCalls));
  return `${HEADER}
    ${found.map(({ name, folder }) => `import { ${name} } from './${folder}/calls';`).join('\n')}

    /** Every call of the API. Only the server loads this; browsers take its types alone. */
    export const calls = {${found.map(({ name }) => `...${name}`).join()}};`;
}

const style = { ...(await resolveConfig(import.meta.filename)), parser: 'typescript' };
const files = {
  'api/src/operations/modules.ts': await format(listModules(), style),
  'shared/contracts/all-calls.ts': await format(await listCalls(), style),
  'platform/packed-lock.json': readFileSync(join(root, 'package-lock.json'), 'utf8'),
};
for (const [file, text] of Object.entries(files)) {
  const filepath = join(root, file);
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is out of date. Run npm run generate.`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, text);
  }
}
