import {
  describeFlagAudience,
  describeWithoutFlag,
} from '@touchline/shared/contracts/flags/describe-flag';
import type { Flag } from '@touchline/shared/contracts/flags/flag';
import type { Command } from 'commander';
import { CommandError } from '../command-error';
import { numberOption } from '../number-option';
import { callSite } from '../site/call-site';
import { fullAppName } from '../workspace';

const NAME_HELP = 'an app, such as match-day; or one of its features, such as match-day.line-ups';

const fullFlagName = (typed: string) => typed.replace(/^[^.]+/, fullAppName);
const describe = (flag: Flag) => `${flag.name} is on for ${describeFlagAudience(flag)}.`;

async function setFlag(name: string, audience: { percent?: number; organisations?: string[] }) {
  const before = (await callSite('GET /releases/listFlags', {})).find((flag) => flag.name === name);
  console.log(describe(await callSite('POST /releases/setFlag', { name, ...audience })));
  if (before) console.log(`It was on for ${describeFlagAudience(before)}.`);
}

export default function (program: Command): void {
  const flags = program.command('flag').description('choose who sees an app or a feature');
  const verb = (name: string, description: string) =>
    flags.command(name).description(description).argument('<flag>', NAME_HELP, fullFlagName);

  verb('set', 'turn it on for these organisations and this share of everyone, and off for the rest')
    .option('--tenant <name or id...>', 'an organisation; give as many as you like')
    .option('--percent <n>', 'a share of organisations and of signed-out visitors', numberOption)
    .action((name: string, { tenant, percent }: { tenant?: string[]; percent?: number }) => {
      if (!tenant && percent === undefined)
        throw new CommandError(
          'Say who gets it, with --tenant or --percent; or use flag on or flag off.',
        );
      return setFlag(name, { organisations: tenant, percent });
    });
  verb('on', 'turn it on for everyone').action((name: string) => setFlag(name, { percent: 100 }));
  verb('off', 'turn it off for everyone').action((name: string) => setFlag(name, {}));

  verb('delete', 'forget it').action(async (name: string) => {
    await callSite('POST /releases/deleteFlag', { name });
    console.log(`Deleted. ${describeWithoutFlag(name)}`);
  });

  flags
    .command('list')
    .description('list the flags, and whom each is on for')
    .action(async () => {
      const all = await callSite('GET /releases/listFlags', {});
      console.log(all.map(describe).join('\n') || 'There are no flags.');
    });
}
