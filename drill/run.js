const DRILLS = [
  'production',
  'faults',
  'mail',
  'locks',
  'billing',
  'payouts',
  'backup',
  'upgrade',
  'install',
  'team',
  'screens',
];

const named = process.argv.slice(2);
const unknown = named.filter((name) => !DRILLS.includes(name));
if (unknown.length > 0) {
  console.error(
    `There is no drill named ${unknown.join(', ')}. Choose from: ${DRILLS.join(', ')}.`,
  );
  process.exit(1);
}

const LONGEST_DRILL_MS = 20 * 60_000;

// Each server that a drill starts is stopped by a listener of its own.
process.setMaxListeners(100);

// Leaving by `exit` runs the handlers that stop every server and remove its files.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Runs one named check. A failure fails the run, and the checks after it still go ahead. */
async function check(claim, test) {
  try {
    const note = await test();
    console.log(`  ok      ${claim}${typeof note === 'string' ? ` (${note})` : ''}`);
  } catch (error) {
    process.exitCode = 1;
    console.log(`  FAILED  ${claim}\n${String(error.message).replace(/^/gm, '          ')}`);
  }
}

for (const name of named.length > 0 ? named : DRILLS) {
  console.log(`\n${name}`);
  const deadline = setTimeout(() => {
    console.log('  FAILED  It ran out of time');
    process.exit(1);
  }, LONGEST_DRILL_MS);
  await (await import(`./${name}.js`)).default(check);
  clearTimeout(deadline);
}
process.exit();
