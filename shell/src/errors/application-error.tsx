import { ErrorScreen } from './error-screen';

export function ApplicationError() {
  return (
    <ErrorScreen
      title="Unexpected Application Error!"
      message="An error occurred, please refresh the page."
      reloadTo="/"
    />
  );
}
