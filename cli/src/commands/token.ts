import type { Command } from 'commander';
import { callSite } from '../site/call-site';
import { fullAppName } from '../workspace';

export default function (program: Command): void {
  const token = program.command('token').description('manage the deploy tokens of teams');

  token
    .command('create')
    .description('make a token that can ship only the named apps')
    .argument('<name>', 'who holds it, as the history will show')
    .argument('<apps...>')
    .option('--server-code', 'let it also ship the code that draws their pages on the server')
    .action(async (name: string, apps: string[], { serverCode }: { serverCode?: boolean }) => {
      const created = await callSite('POST /releases/createToken', {
        name,
        apps: apps.map(fullAppName),
        serverCode,
      });
      console.error('Copy it now: the site keeps only its hash.');
      console.log(created.token);
    });

  token
    .command('list')
    .description('list the tokens in use')
    .action(async () => {
      const tokens = await callSite('GET /releases/listTokens', {});
      for (const { name, apps, serverCode } of tokens)
        console.log(`${name}: ${apps.join(', ')}${serverCode ? ' (with server code)' : ''}`);
      if (tokens.length === 0) console.log('There are no deploy tokens.');
    });

  token
    .command('revoke')
    .description('stop a token from working')
    .argument('<name>')
    .action(async (name: string) => {
      await callSite('POST /releases/revokeToken', { name });
      console.log(`Revoked ${name}.`);
    });
}
