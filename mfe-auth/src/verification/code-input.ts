/** Lets a phone offer the code from the email, or else a number pad. */
export const CODE_INPUT = {
  inputMode: 'numeric',
  autoComplete: 'one-time-code',
  autoFocus: true,
} as const;

export const SENDING_FAILED = 'Error sending verification email, please refresh and try again';
