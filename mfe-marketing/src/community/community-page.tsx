import { normaliseHashtag } from '@touchline/shared/contracts/posts/post-text';
import { usePageTitle, useSearchParams } from '@touchline/shared/router';
import { Page } from '@touchline/shared/ui';
import { Timeline } from '../posts/timeline';

export default function CommunityPage() {
  const [search] = useSearchParams();
  const hashtag = normaliseHashtag(search.get('hashtag') ?? '') || undefined;
  usePageTitle(hashtag && `#${hashtag}`);

  return (
    <Page
      title="Community"
      subtitle={hashtag ? `Posts with #${hashtag}` : 'Every post from players and clubs.'}
    >
      <Timeline hashtag={hashtag} />
    </Page>
  );
}
