import { Link, type LinkProps } from '@touchline/shared/router';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { Spinner } from './spinner';

interface Look {
  /** `volt` belongs on ink, once a view. `secondary` takes the colour of the text around it. */
  variant?: 'primary' | 'secondary' | 'danger' | 'quiet' | 'volt';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  fullWidth?: boolean;
  className?: string;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Disables it, and shows a spinner and `busyText`. */
  busy?: boolean;
  busyText?: string;
}

const classOf = ({ variant = 'primary', size = 'medium', fullWidth, className }: Look) =>
  clsx(styles.button, styles[variant], styles[size], fullWidth && styles.fullWidth, className);

export function Button(props: ButtonProps) {
  const { variant, size, icon: Icon, fullWidth, busy, busyText, children, ...rest } = props;
  return (
    <button type="button" {...rest} className={classOf(props)} disabled={busy || rest.disabled}>
      {busy ? <Spinner /> : Icon && <Icon size={18} />}
      {busy && busyText ? busyText : children}
    </button>
  );
}

export function ButtonLink(props: Look & LinkProps) {
  const { variant, size, icon: Icon, fullWidth, children, ...rest } = props;
  return (
    <Link {...rest} className={classOf(props)}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'busyText'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps) {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      {...rest}
      className={clsx(styles.iconOnly, className)}
    />
  );
}

export function TextButton({ className, ...rest }: ComponentProps<'button'>) {
  return <button type="button" {...rest} className={clsx(styles.text, className)} />;
}
