const OTHER_FIELDS = 'input:not([name="email"], [autocomplete="one-time-code"])';

/** Moves the focus after a reply, unless the person went on to another field while they waited. */
export function takeFocus(input: HTMLInputElement | null): void {
  if (!document.activeElement?.matches(OTHER_FIELDS)) input?.focus();
}
