import { useCall } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { enquiryPath } from '@touchline/shared/contracts/bookings/enquiry-path';
import * as paths from '@touchline/shared/contracts/paths';
import { requestPath } from '@touchline/shared/contracts/requests/request-path';
import { CATEGORY_LABELS } from '@touchline/shared/contracts/talent/talent-rules';
import { usePageTitle, useParams } from '@touchline/shared/router';
import { useUser } from '@touchline/shared/session';
import { Slot } from '@touchline/shared/slots';
import { Alert, AthleteCard, ButtonLink, Cluster } from '@touchline/shared/ui';
import { Pencil, Send } from 'lucide-react';
import { useLastSearch } from '../enquire/last-search';
import { AboutAthlete } from './about-athlete';
import { factsOf } from './athlete-facts';
import styles from './athlete-page.module.css';
import { CareerCard } from './career-card';
import { HostControls } from './host-controls';
import { PageActions } from './page-actions';
import { PhotoGallery } from './photo-gallery';
import { ProfileFrame } from './profile-frame';
import { ProfilePosts } from './profile-posts';
import { ProfileState } from './profile-state';
import { RateCard } from './rate-card';
import { ReportPage } from './report-page';
import { ShareButton } from './share-button';
import { useRecordView } from './use-record-view';

export default function AthletePage() {
  const { handle = '' } = useParams();
  const query = useCall('GET /talent/athlete', { handle });
  usePageTitle(query.data?.name);
  return <ProfileState query={query}>{(athlete) => <Athlete athlete={athlete} />}</ProfileState>;
}

function Athlete({ athlete }: { athlete: CallOutput<'GET /talent/athlete'> }) {
  const { subTitle, category, position, isOwn, isPublic } = athlete;
  const sportLine = category ? `${CATEGORY_LABELS[category]} ${subTitle}` : subTitle;
  const user = useUser();
  const lastSearch = useLastSearch();
  useRecordView(athlete.id, isPublic && !isOwn);

  return (
    <ProfileFrame
      name={athlete.name}
      kicker={position ? `${sportLine} ${position}` : sportLine}
      headline={athlete.headline}
      sport={athlete.sportsTypeLogo}
      isFictional={athlete.isFictional}
      picture={<AthleteCard athlete={athlete} captioned={false} className={styles.card} />}
      facts={factsOf(athlete)}
      actions={
        isOwn ? (
          <Cluster>
            <ButtonLink to={paths.profileEditor} variant="volt" icon={Pencil}>
              Edit Profile
            </ButtonLink>
            {isPublic && <ShareButton title={athlete.name} />}
          </Cluster>
        ) : (
          isPublic && (
            <PageActions
              page={athlete}
              lead={
                <>
                  <ButtonLink
                    to={enquiryPath([athlete.handle], lastSearch)}
                    variant="volt"
                    icon={Send}
                  >
                    Enquire
                  </ButtonLink>
                  <ButtonLink
                    to={requestPath({ ...lastSearch, players: athlete.handle })}
                    variant="secondary"
                  >
                    Ask for a Quote
                  </ButtonLink>
                </>
              }
            />
          )
        )
      }
    >
      {!isPublic && (
        <Alert
          tone="warning"
          title="This profile is not public"
          messages="Only the player and the site's hosts can see this page."
        />
      )}
      {user?.isHost && <HostControls athlete={athlete} />}
      <div className={styles.sections}>
        <CareerCard athlete={athlete} />
        <PhotoGallery athlete={athlete} />
        {athlete.rates.length > 0 && (
          <div className={styles.rates}>
            <RateCard rates={athlete.rates} vatPercent={athlete.vatPercent} />
          </div>
        )}
        <AboutAthlete athlete={athlete} />
      </div>
      <Slot name="athlete.sections" context={{ athlete }} />
      {isPublic && !isOwn && <ReportPage page={athlete} />}
      <ProfilePosts author={athlete} />
    </ProfileFrame>
  );
}
