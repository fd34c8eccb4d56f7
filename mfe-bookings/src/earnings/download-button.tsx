import { useMutation } from '@tanstack/react-query';
import { Alert, Button, errorAlert, type ButtonProps } from '@touchline/shared/ui';

export function DownloadButton({ save, ...rest }: ButtonProps & { save: () => Promise<void> }) {
  const { mutate, isPending, error } = useMutation({ mutationFn: save });
  const alert = errorAlert(error, 'Error downloading the file, please try again.');
  return (
    <>
      <Button variant="secondary" {...rest} busy={isPending} onClick={() => mutate()} />
      {alert && <Alert {...alert} />}
    </>
  );
}
