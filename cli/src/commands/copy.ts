import { labelOf } from '@touchline/shared/contracts/releases/release-map';
import type { Command } from 'commander';
import { CommandError } from '../command-error';
import { checkedUrl, siteAddress } from '../site/address';
import { downloadFromSite } from '../site/call-site';
import { typedVersions } from '../typed-versions';

export default function (program: Command): void {
  program
    .command('copy')
    .description("publish another site's versions here, byte for byte, without building")
    .argument('<app version...>', 'one or more pairs, such as: mfe-auth 0123456789ab')
    .requiredOption('--from <url>', 'the site that has them. Its token is TOUCHLINE_FROM_TOKEN')
    .action(async (words: string[], { from }: { from: string }) => {
      const versions = typedVersions(words);
      const site = siteAddress();
      // This site's token must never be shown to the other.
      const source = {
        url: checkedUrl(from, '--from'),
        token: process.env.TOUCHLINE_FROM_TOKEN ?? '',
      };
      if (!source.token)
        throw new CommandError(`Set TOUCHLINE_FROM_TOKEN to a deploy token for ${from}.`);

      const { publishZip } = await import('../site/publish-build');
      for (const version of versions) {
        const file = await downloadFromSite('GET /releases/download', version, source).catch(
          (error: unknown) => {
            throw error instanceof CommandError
              ? new CommandError(`Copying from ${from}: ${error.message}`)
              : error;
          },
        );
        const { isNew } = await publishZip(file, site);
        console.log(
          `${labelOf(version)} ${isNew ? 'is now' : 'was already'} published on ${site.url}.`,
        );
      }
      console.log(`To release: touchline release ${versions.map(labelOf).join(' ')}`);
    });
}
