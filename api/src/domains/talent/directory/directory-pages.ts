import * as paths from '@touchline/shared/contracts/paths';
import { DIRECTORY } from '@touchline/shared/contracts/talent/talent-rules';
import { Refusal, route, type Context, type PublicPage } from '../../../kernel';
import { directoryPaths } from './directory-paths';
import { loadDirectory, type Directory } from './load-directory';

export const directoryRoute = route('GET /talent/directory', {
  access: 'public',
  async handle({ input }, context) {
    const directory = await loadDirectory(context, input);
    if (!directory) throw new Refusal('not-found', 'There is no such sport or town.');
    return directory;
  },
});

function structuredData({ settings }: Context, directory: Directory) {
  const { path, heading, description, totalCount, prices, list } = directory;
  return {
    '@context': 'https://schema.org',
    '@type': 'CollectionPage',
    name: heading,
    description,
    url: settings.PUBLIC_URL + path,
    offers: prices
      ? {
          '@type': 'AggregateOffer',
          priceCurrency: 'GBP',
          lowPrice: prices.lowestPence / 100,
          highPrice: prices.highestPence / 100,
          offerCount: totalCount,
        }
      : undefined,
    mainEntity: {
      '@type': 'ItemList',
      numberOfItems: totalCount,
      itemListElement: list.map(({ name, handle }, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        item: { '@type': 'Person', name, url: settings.PUBLIC_URL + paths.athlete(handle) },
      })),
    },
  };
}

const describe: PublicPage['describe'] = async (context, params) => {
  const directory = await loadDirectory(context, params);
  if (!directory) return null;

  const { path, heading, description, totalCount } = directory;
  return {
    title: heading,
    description,
    path,
    isThin: totalCount < DIRECTORY.fewestIndexed,
    jsonLd: structuredData(context, directory),
  };
};

/** The pages of each sport, and of each sport near a town. One pass lists both kinds. */
export const directoryPages: PublicPage[] = [
  { path: paths.talentInSport(':sport'), describe, list: directoryPaths },
  { path: paths.talentInTown(':sport', ':town'), describe, list: () => Promise.resolve([]) },
];
