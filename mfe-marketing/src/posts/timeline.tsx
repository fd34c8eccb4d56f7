import * as paths from '@touchline/shared/contracts/paths';
import { mayPost } from '@touchline/shared/contracts/posts/post-rules';
import { useUser } from '@touchline/shared/session';
import { ButtonLink, EmptyState, Stack } from '@touchline/shared/ui';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markings } from '../marketing/markings';
import { Composer } from './composer/composer';
import { Hashtags } from './hashtags';
import { PostList } from './post-list';
import styles from './timeline.module.css';

interface TimelineProps {
  feed?: boolean;
  hashtag?: string;
  /** Goes above the posts. */
  children?: ReactNode;
}

/** The body of the feed and community pages: the composer, the posts and the sidebar. */
export function Timeline({ feed, hashtag, children }: TimelineProps) {
  const user = useUser();
  const canPost = user !== null && mayPost(user.currentTenant.tenantAccountType, user.isHost);

  const empty = (
    <EmptyState
      icon={MessagesSquare}
      title={hashtag ? `No posts with #${hashtag}` : 'No posts yet'}
      action={!hashtag && !user && <ButtonLink to={paths.signup}>Join as a player</ButtonLink>}
    >
      {hashtag && 'Try another hashtag, or see all posts.'}
      {!hashtag &&
        (canPost
          ? 'Kick things off with the first.'
          : 'Players and clubs share their news, photos and videos here.')}
    </EmptyState>
  );

  return (
    <div className={styles.frame}>
      <div className={styles.timeline}>
        <Stack gap={24} className={styles.side}>
          <div data-surface="ink" className={styles.promotion}>
            <Markings ground="pitch" className={styles.markings} />
            <h2>Pick your own team</h2>
            <p>Follow players and clubs, and their posts come first in your feed.</p>
            <ButtonLink to={paths.findTalent} variant="volt">
              Find players to follow
            </ButtonLink>
          </div>
          <Hashtags current={hashtag} />
        </Stack>
        <Stack>
          {children}
          {canPost && (
            // Hidden rather than removed, so that a look at a hashtag does not cost a draft.
            <div hidden={Boolean(hashtag)}>
              <Composer />
            </div>
          )}
          <PostList feed={feed} hashtag={hashtag} empty={empty} />
        </Stack>
      </div>
    </div>
  );
}
