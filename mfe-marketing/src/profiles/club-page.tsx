import { useCall } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { requestPath } from '@touchline/shared/contracts/requests/request-path';
import { SQUAD_PAGE_SIZE } from '@touchline/shared/contracts/talent/talent-rules';
import { usePageTitle, useParams } from '@touchline/shared/router';
import { Slot } from '@touchline/shared/slots';
import {
  Alert,
  AthleteCard,
  ButtonLink,
  Cluster,
  Crest,
  Pagination,
  Stack,
  Text,
  useListParams,
} from '@touchline/shared/ui';
import { BadgeCheck, Globe, MapPin, Send, Users } from 'lucide-react';
import { useRef } from 'react';
import { CardActions, ShortlistBar } from '../enquire/shortlist';
import { useShortlist } from '../enquire/use-shortlist';
import styles from './club-page.module.css';
import { describeFollowers } from './follower-counts';
import { PageActions } from './page-actions';
import { ProfileFrame } from './profile-frame';
import { ProfilePosts } from './profile-posts';
import { ProfileState } from './profile-state';
import { ReportPage } from './report-page';
import { ShareButton } from './share-button';
import storyStyles from './story.module.css';
import { useRecordView } from './use-record-view';

export default function ClubPage() {
  const { guid = '' } = useParams();
  const { page } = useListParams();
  const query = useCall(
    'GET /talent/club',
    { guid, page },
    {
      // The page stays up while more of its squad loads, but never stands in for another club's.
      placeholderData: (previous) => (previous?.guid === guid ? previous : undefined),
    },
  );
  usePageTitle(query.data?.name);
  return <ProfileState query={query}>{(club) => <Club club={club} />}</ProfileState>;
}

function Club({ club }: { club: CallOutput<'GET /talent/club'> }) {
  const { name, sport, website, squad } = club;
  const shortlist = useShortlist();
  const { page, setPage } = useListParams();
  const heading = useRef<HTMLHeadingElement>(null);
  useRecordView(club.id, !club.isOwn);

  return (
    <ProfileFrame
      name={name}
      kicker={sport ? `${sport.name} club` : 'Club'}
      sport={sport?.slug ?? null}
      isFictional={club.isFictional}
      picture={<Crest name={name} logoUrl={club.logoUrl} className={styles.crest} />}
      facts={[
        { icon: BadgeCheck, text: club.isVerified && 'Verified club' },
        { icon: MapPin, text: club.town },
        { icon: Users, text: describeFollowers(club.followers) },
        {
          icon: Globe,
          text: website && (
            <a href={website} rel="nofollow noreferrer ugc">
              Website
            </a>
          ),
        },
      ]}
      actions={
        club.isOwn ? (
          <Cluster>
            <ShareButton title={name} />
          </Cluster>
        ) : (
          <PageActions
            page={club}
            lead={
              <ButtonLink to={requestPath({ club: club.guid })} variant="volt" icon={Send}>
                Enquire with the Club
              </ButtonLink>
            }
          />
        )
      }
    >
      {club.isVerified === false && (
        <Alert
          tone="warning"
          title="Not verified yet"
          messages="We have not yet checked that this page is run by the club that it names."
        />
      )}
      {club.story && <p className={storyStyles.story}>{club.story}</p>}
      <Stack as="section">
        <h2 ref={heading} tabIndex={-1}>
          Squad
        </h2>
        {club.players === 0 ? (
          <Text muted>None of this club's players has a public profile yet.</Text>
        ) : (
          <ul className={styles.squad}>
            {squad.map((athlete) => (
              <li key={athlete.id}>
                <AthleteCard athlete={athlete} />
                <CardActions athlete={athlete} shortlist={shortlist} />
              </li>
            ))}
          </ul>
        )}
        <Pagination
          label="Pages of the squad"
          page={page}
          pageSize={SQUAD_PAGE_SIZE}
          totalCount={club.players}
          onChange={(next) => {
            setPage(next);
            heading.current?.focus();
          }}
        />
        <ShortlistBar shortlist={shortlist} />
      </Stack>
      <Slot name="club.sections" context={{ club }} />
      {!club.isOwn && <ReportPage page={club} />}
      <ProfilePosts author={club} />
    </ProfileFrame>
  );
}
