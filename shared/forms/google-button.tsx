import { Button, type ButtonProps } from '../ui';

const MARK = {
  '#4285F4':
    'M46 24.5c0-1.6-.1-3.1-.4-4.5H24v9h12.4a10.6 10.6 0 0 1-4.6 6.9l7.4 5.8C43.5 37.7 46 31.7 46 24.5z',
  '#34A853':
    'M24 47c6.2 0 11.4-2 15.2-5.3l-7.4-5.8c-2.1 1.4-4.7 2.2-7.8 2.2-6 0-11.1-4-12.9-9.5l-7.7 5.9A23 23 0 0 0 24 47z',
  '#FBBC05': 'M11.1 28.6a13.9 13.9 0 0 1 0-9.2l-7.7-5.9a23 23 0 0 0 0 21z',
  '#EA4335':
    'M24 9.9c3.4 0 6.4 1.2 8.8 3.4l6.6-6.5A23 23 0 0 0 3.4 13.5l7.7 5.9C12.9 13.9 18 9.9 24 9.9z',
};

export function GoogleButton({ children, ...rest }: ButtonProps) {
  return (
    <Button variant="secondary" fullWidth busyText="Waiting for Google..." {...rest}>
      <svg viewBox="0 0 48 48" width={18} height={18} aria-hidden>
        {Object.entries(MARK).map(([fill, d]) => (
          <path key={fill} fill={fill} d={d} />
        ))}
      </svg>
      {children}
    </Button>
  );
}
