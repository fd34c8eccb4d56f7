import { Check, Copy, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { COPY_FEEDBACK_MS } from '../contracts';
import { Button, type ButtonProps } from './button';

const COPIED = { icon: Check, text: 'Copied' };
const FAILED = { icon: X, text: 'Could not copy' };

export function CopyButton({ text, children = 'Copy', ...rest }: ButtonProps & { text: string }) {
  const [feedback, setFeedback] = useState<typeof COPIED>();

  useEffect(() => {
    if (!feedback) return;
    const timer = setTimeout(() => setFeedback(undefined), COPY_FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setFeedback(COPIED);
    } catch {
      setFeedback(FAILED);
    }
  }

  return (
    <Button variant="secondary" {...rest} icon={feedback?.icon ?? Copy} onClick={copy}>
      <span aria-live="polite">{feedback?.text ?? children}</span>
    </Button>
  );
}
