import { useMutation } from '@tanstack/react-query';
import { Alert } from './alert';
import { errorAlert } from './alert-message';
import { Button, type ButtonProps } from './button';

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
