import { Check } from 'lucide-react';
import styles from './offer.module.css';

interface OfferProps {
  title: string;
  figure: string;
  /** What the figure measures. */
  unit: string;
  terms: readonly string[];
}

/** A price or a share, and what comes with it. */
export function Offer({ title, figure, unit, terms }: OfferProps) {
  return (
    <div className={styles.offer}>
      <h3 className={styles.title}>{title}</h3>
      <p className={styles.unit}>
        <strong>{figure}</strong> {unit}
      </p>
      <ul className={styles.terms}>
        {terms.map((term) => (
          <li key={term}>
            <Check size={18} />
            {term}
          </li>
        ))}
      </ul>
    </div>
  );
}
