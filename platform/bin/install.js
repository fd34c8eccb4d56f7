// Plain JavaScript with no imports but Node's own, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const lockFile = join(root, 'package-lock.json');
const stampFile = join(root, 'node_modules/.installed-lock');

// npm installs none of a package's workspaces, so a copy that it installed fetches their packages here too.
const isPackage = basename(dirname(root)) === 'node_modules';
const options = `--ignore-scripts --no-audit --no-fund --${isPackage ? 'omit' : 'include'}=dev`;

// npm leaves a lock file out of a package, so it travels under another name.
if (isPackage && !existsSync(lockFile))
  copyFileSync(join(root, 'platform/packed-lock.json'), lockFile);

const lockHash = () =>
  existsSync(lockFile) ? createHash('sha256').update(readFileSync(lockFile)).digest('hex') : '';

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== lockHash()) {
  console.error('Installing packages...');
  const { status } = spawnSync(`npm install ${options} --loglevel=error`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, lockHash());
}
