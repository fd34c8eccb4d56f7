import { Alert } from '@touchline/shared/ui';

export function LoadFailure({ message }: { message: string }) {
  return (
    <Alert tone="danger" messages={message}>
      <a href={location.pathname}>Reload page</a>
    </Alert>
  );
}
