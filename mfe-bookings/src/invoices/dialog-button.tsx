import { Button, type ButtonProps } from '@touchline/shared/ui';
import { Suspense, useState, type ReactNode } from 'react';

interface DialogButtonProps extends ButtonProps {
  /** It may be lazy, so that its form's code waits until it is wanted. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" {...button} onClick={() => setOpen(true)} />
      {isOpen && <Suspense>{dialog(() => setOpen(false))}</Suspense>}
    </>
  );
}
