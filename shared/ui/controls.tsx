import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './controls.module.css';
import { useFieldControl } from './field';

export interface InputProps extends ComponentProps<'input'> {
  /** Drawn inside the border, before the value: an icon, `@` or `£`. */
  before?: ReactNode;
  /** Drawn inside the border, after the value: a unit, a status or an icon button. */
  after?: ReactNode;
}

export function Input({ before, after, className, ...rest }: InputProps) {
  return (
    <div className={clsx(styles.frame, className)}>
      {before && <span className={styles.before}>{before}</span>}
      <input {...useFieldControl()} {...rest} className={styles.control} />
      {after && <span className={styles.after}>{after}</span>}
    </div>
  );
}

export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return (
    <div className={clsx(styles.frame, className)}>
      <select {...useFieldControl()} {...rest} className={styles.control} />
      <ChevronDown size={18} className={styles.chevron} />
    </div>
  );
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>) {
  return (
    <div className={clsx(styles.frame, className)}>
      <textarea rows={4} {...useFieldControl()} {...rest} className={styles.control} />
    </div>
  );
}

export function Range({ className, ...rest }: ComponentProps<'input'>) {
  return (
    <input
      type="range"
      {...useFieldControl()}
      {...rest}
      className={clsx(styles.range, className)}
    />
  );
}
