import { clsx } from 'clsx';
import styles from './crest.module.css';

interface CrestProps {
  name: string;
  logoUrl?: string | null;
  className?: string;
}

export function Crest({ name, logoUrl, className }: CrestProps) {
  if (logoUrl) {
    return <img src={logoUrl} alt="" loading="lazy" className={clsx(styles.logo, className)} />;
  }
  const monogram = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu)?.slice(0, 2) ?? [];
  return (
    <svg viewBox="0 0 40 40" aria-hidden className={clsx(styles.crest, className)}>
      <path d="M20 1l16 4v17c0 8-7 14-16 17C11 36 4 30 4 22V5z" className={styles.shield} />
      <text x="20" y="25" textAnchor="middle">
        {monogram.join('').toUpperCase()}
      </text>
    </svg>
  );
}
