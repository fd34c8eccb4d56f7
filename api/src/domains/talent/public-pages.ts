import * as paths from '@touchline/shared/contracts/paths';
import { formatPrice } from '@touchline/shared/contracts/talent/describe-figures';
import { kitOf } from '@touchline/shared/contracts/talent/kit';
import { markingsOf } from '@touchline/shared/contracts/talent/sport-markings';
import type { Context, PublicPage } from '../../kernel';
import { findAthlete } from './find-athlete';
import { listedHandles } from './listing-index/listed-handles';
import { findClub, loadClubs } from './load-clubs';

const absolute = ({ settings }: Context, path: string) => new URL(path, settings.PUBLIC_URL).href;

const athletePage: PublicPage = {
  path: paths.athlete(':handle'),

  async describe(context, { handle = '' }) {
    const athlete = await findAthlete(context, handle);
    if (!athlete?.isPublic) return null;

    const { name, subTitle, town, teamName, rates, backgroundImageUrl } = athlete;
    const lowest = formatPrice(Math.min(...rates.map(({ hourlyPence }) => hourlyPence)), athlete);
    const topics = new Intl.ListFormat('en-GB').format(
      rates.slice(0, 3).map(({ topic }) => topic.toLowerCase()),
    );
    const description = `${name} (${subTitle}) is based in ${town ?? 'the UK'} and available for ${topics}, from ${lowest} an hour.`;
    const image = backgroundImageUrl ? absolute(context, backgroundImageUrl) : undefined;
    return {
      title: name,
      description,
      picture: {
        kicker: subTitle,
        line: athlete.headline ?? `Available for ${topics}`,
        note: [town, `From ${lowest} an hour`, athlete.isFictional && 'Fictional']
          .filter(Boolean)
          .join(' · '),
        kit: {
          ...kitOf(athlete.id),
          markings: markingsOf(athlete.sportsTypeLogo),
          number: athlete.playerNumber,
        },
        photoId: athlete.avatarFileId,
      },
      jsonLd: {
        '@context': 'https://schema.org',
        '@type': 'ProfilePage',
        mainEntity: {
          '@type': 'Person',
          name,
          alternateName: athlete.handle,
          description,
          image,
          url: absolute(context, paths.athlete(athlete.handle)),
          homeLocation: { '@type': 'Place', name: town },
          affiliation: teamName ? { '@type': 'SportsTeam', name: teamName } : undefined,
          sameAs: Object.values(athlete.socialLinks),
        },
      },
    };
  },

  list: async (context) => (await listedHandles(context)).map(paths.athlete),
};

const clubPage: PublicPage = {
  path: paths.club(':guid'),

  async describe(context, { guid = '' }) {
    const club = await findClub(context.db, guid);
    if (!club) return null;

    const { name, sport, town, logoUrl } = club;
    const description = `Meet and book the players of ${name}${town ? `, ${town}` : ''}.`;
    const image = logoUrl ? absolute(context, logoUrl) : undefined;
    return {
      title: name,
      description,
      picture: {
        kicker: sport ? `${sport.name} club` : 'Club',
        line: 'Meet and book our players',
        note: town ?? undefined,
        kit: { ...kitOf(club.id), markings: markingsOf(sport?.slug ?? null) },
        logoId: club.logoId,
      },
      jsonLd: {
        '@context': 'https://schema.org',
        '@type': 'SportsOrganization',
        name,
        description,
        logo: image,
        sport: sport?.name,
        url: absolute(context, paths.club(club.guid)),
        location: town ? { '@type': 'Place', name: town } : undefined,
      },
    };
  },

  list: async ({ db }) => (await loadClubs(db)).map(({ guid }) => paths.club(guid)),
};

/** The pages whose head and existence depend on the database. */
export const profilePages: PublicPage[] = [athletePage, clubPage];
