import { useCall } from '@touchline/shared/api';
import { Link } from '@touchline/shared/router';
import styles from './hashtags.module.css';
import { hashtagPath } from './post';

/** The most used hashtags of late. They are a short cut, so a failure to load them shows nothing. */
export function Hashtags({ current }: { current?: string }) {
  const { data = [] } = useCall('GET /posts/hashtags');
  if (data.length === 0 && !current) return null;
  return (
    <nav aria-label="Hashtags" className={styles.hashtags}>
      <Link to="/community">All posts</Link>
      {data.map(({ hashtag }) => (
        <Link key={hashtag} to={hashtagPath(hashtag)} aria-current={hashtag === current}>
          #{hashtag}
        </Link>
      ))}
    </nav>
  );
}
