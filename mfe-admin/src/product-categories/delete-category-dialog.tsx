import { useAction } from '@touchline/shared/api';
import { errorAlert, Modal, type AlertMessage } from '@touchline/shared/ui';
import { invalidates, type Category } from './category';

interface DeleteCategoryDialogProps {
  category: Category;
  onClose: (outcome?: AlertMessage) => void;
}

export function DeleteCategoryDialog({ category, onClose }: DeleteCategoryDialogProps) {
  const { id, name } = category;
  const remove = useAction('POST /bookingtypes/deleteAndReorder', {
    invalidates,
    onSuccess: () => onClose({ tone: 'success', messages: [`${name} has been deleted.`] }),
    onError: (error) => onClose(errorAlert(error, 'Error deleting product category')),
  });

  return (
    <Modal
      title={`Delete ${name}?`}
      messages={['This cannot be undone. To hide it for now, turn off Enabled instead.']}
      tone="danger"
      buttonTexts={{ ok: 'Delete Category' }}
      busy={remove.isPending}
      onClose={({ result }) => (result === 'ok' ? remove.mutate({ id }) : onClose())}
    />
  );
}
