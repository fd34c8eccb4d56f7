import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './choice-card.module.css';

interface ChoiceCardProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  label: ReactNode;
  description?: ReactNode;
}

export function ChoiceCard({ label, description, className, ...rest }: ChoiceCardProps) {
  const id = useId();
  return (
    <label className={clsx(styles.card, className)}>
      <input
        aria-labelledby={id}
        aria-describedby={description ? `${id}-description` : undefined}
        {...rest}
      />
      <span id={id} className={styles.label}>
        {label}
      </span>
      {description && (
        <span id={`${id}-description`} className={styles.description}>
          {description}
        </span>
      )}
    </label>
  );
}
