import { useLayoutEffect, useRef, type ComponentProps } from 'react';

interface DialogProps extends Omit<ComponentProps<'dialog'>, 'open' | 'ref'> {
  onEscape: () => void;
  onBackdropClick?: () => void;
}

export function Dialog({ onEscape, onBackdropClick, ...rest }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  // A text selection that is dragged out of the dialog also ends in a click on the backdrop.
  const wasPressedOutside = useRef(false);

  // Closing before the element is removed is what returns focus to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      {...rest}
      ref={ref}
      onCancel={(event) => {
        // A dismissed file picker, or a dialog inside this one, sends a cancel event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onEscape();
      }}
      onClose={({ currentTarget }) => {
        // Chromium closes on a second Escape whatever the page says. Only unmounting may.
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal();
      }}
      onPointerDown={({ target }) => {
        wasPressedOutside.current = target === ref.current;
      }}
      onClick={({ target }) => {
        if (wasPressedOutside.current && target === ref.current) onBackdropClick?.();
      }}
    />
  );
}
