import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import styles from './step-indicator.module.css';

interface StepIndicatorProps {
  steps: readonly string[];
  /** Counted from 1. */
  current: number;
}

export function StepIndicator({ steps, current }: StepIndicatorProps) {
  return (
    <ol aria-label="Progress" className={styles.steps}>
      {steps.map((name, index) => {
        const step = index + 1;
        return (
          <li
            key={name}
            aria-current={step === current ? 'step' : undefined}
            className={clsx(styles.step, step <= current && styles.reached)}
          >
            <span className={styles.number}>
              {step < current ? <Check size={18} role="img" aria-label="Done" /> : step}
            </span>
            {/* A long name may wrap after a slash. */}
            <span>{name.split(/(?<=\/)/).flatMap((part, key) => [part, <wbr key={key} />])}</span>
          </li>
        );
      })}
    </ol>
  );
}
