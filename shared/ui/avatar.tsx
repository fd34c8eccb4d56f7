import { clsx } from 'clsx';
import { useState } from 'react';
import styles from './avatar.module.css';

interface AvatarProps {
  name: string;
  src?: string | null;
  /** In pixels. */
  size?: number;
  color?: string;
  background?: string;
  className?: string;
}

function initialsOf(name: string): string {
  const [first = '', ...others] = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return first + (others.at(-1) ?? '');
}

export function Avatar({ name, src, size = 40, color, background, className }: AvatarProps) {
  const [failedSrc, setFailedSrc] = useState<string>();
  return (
    <span
      aria-hidden
      data-initials={initialsOf(name)}
      className={clsx(styles.avatar, className)}
      style={{ width: size, height: size, fontSize: size * 0.44, color, background }}
    >
      {src && src !== failedSrc && (
        <img
          src={src}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          onError={() => setFailedSrc(src)}
        />
      )}
    </span>
  );
}
