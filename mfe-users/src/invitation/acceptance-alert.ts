import { errorAlert } from '@touchline/shared/ui';

export const acceptanceAlert = (
  error: unknown,
  fallback = 'Error accepting user invitation, please try again.',
) => errorAlert(error, fallback, 'Error Accepting Invitation');
