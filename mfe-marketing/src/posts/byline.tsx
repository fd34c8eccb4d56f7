import { formatDateTime } from '@touchline/shared/contracts';
import { Link } from '@touchline/shared/router';
import { Avatar, Badge } from '@touchline/shared/ui';
import type { ReactNode } from 'react';
import styles from './byline.module.css';
import type { Post, PostComment } from './post';

interface BylineProps {
  of: PostComment & Partial<Post>;
  avatarSize: number;
  children?: ReactNode;
}

export function Byline({ of, avatarSize, children }: BylineProps) {
  const { userName, userIconUrl, date, profilePath, isFollowed, isFictional } = of;
  return (
    <div className={styles.byline}>
      <Avatar name={userName} src={userIconUrl} size={avatarSize} />
      <div className={styles.who}>
        <p className={styles.name}>
          {profilePath ? <Link to={profilePath}>{userName}</Link> : userName}
          {isFollowed && <Badge tone="success">Following</Badge>}
        </p>
        <p className={styles.when}>
          <time dateTime={date}>{formatDateTime(date)}</time>
          {isFictional && ' · Fictional'}
        </p>
      </div>
      {children}
    </div>
  );
}
