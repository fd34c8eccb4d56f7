import type { Post } from './post';
import styles from './post-media.module.css';

/** A post's pictures and videos, in a frame of fixed shape so that nothing moves as they load. */
export function PostMedia({ post: { media, userName } }: { post: Post }) {
  return (
    <div className={styles.media}>
      {media.map(({ url, type, description }) =>
        type === 'video' ? (
          <video
            key={url}
            src={url}
            aria-label={description || `Video posted by ${userName}`}
            preload="metadata"
            controls
            playsInline
          />
        ) : (
          <a key={url} href={url} target="_blank">
            <img src={url} alt={description || `Picture posted by ${userName}`} loading="lazy" />
          </a>
        ),
      )}
    </div>
  );
}
