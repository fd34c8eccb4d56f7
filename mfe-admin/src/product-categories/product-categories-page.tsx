import { useAction, useCall } from '@touchline/shared/api';
import { LIST_PAGE_SIZE } from '@touchline/shared/contracts';
import { useSearchParams } from '@touchline/shared/router';
import { Button, errorAlert, Page, Pagination, QueryState } from '@touchline/shared/ui';
import type { AlertMessage } from '@touchline/shared/ui';
import { Plus, Tags } from 'lucide-react';
import { useState } from 'react';
import { invalidates, type Category } from './category';
import { CategoryDialog } from './category-dialog';
import { CategoryTable } from './category-table';
import { DeleteCategoryDialog } from './delete-category-dialog';

type Task = { kind: 'add' } | { kind: 'edit' | 'delete'; category: Category };

export default function ProductCategoriesPage() {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get('page')) || 1;
  const [task, setTask] = useState<Task>();
  const [alert, setAlert] = useState<AlertMessage>();

  const categories = useCall('POST /bookingtypes/list', {
    page,
    pageSize: LIST_PAGE_SIZE,
    sortBy: 'Order',
    getTotalCount: true,
  });
  const inPlace = {
    invalidates,
    onSuccess: () => setAlert(undefined),
    onError: (error: Error) => setAlert(errorAlert(error, 'Error updating product category')),
  };
  const enable = useAction('POST /bookingtypes/setEnabled', inPlace);
  const move = useAction('POST /bookingtypes/changeorder', inPlace);

  function finish(outcome?: AlertMessage) {
    setTask(undefined);
    setAlert(outcome);
  }

  return (
    <Page
      title="Product Categories"
      icon={Tags}
      subtitle="The topics that players offer, in display order."
      alert={alert}
      actions={
        <Button icon={Plus} onClick={() => setTask({ kind: 'add' })}>
          Add Category
        </Button>
      }
    >
      <QueryState query={categories} errorMessage="Error getting booking types">
        {({ list, totalCount }) => (
          <>
            <CategoryTable
              categories={list}
              offset={(page - 1) * LIST_PAGE_SIZE}
              totalCount={totalCount}
              onEnable={({ id }, value) => enable.mutate({ id, value })}
              onMove={({ id }, direction) => move.mutate({ id, direction })}
              onEdit={(category) => setTask({ kind: 'edit', category })}
              onDelete={(category) => setTask({ kind: 'delete', category })}
            />
            <Pagination
              page={page}
              pageSize={LIST_PAGE_SIZE}
              totalCount={totalCount}
              onChange={(next) => setParams({ page: String(next) })}
            />
          </>
        )}
      </QueryState>
      {task?.kind === 'add' && <CategoryDialog onClose={finish} />}
      {task?.kind === 'edit' && <CategoryDialog category={task.category} onClose={finish} />}
      {task?.kind === 'delete' && (
        <DeleteCategoryDialog category={task.category} onClose={finish} />
      )}
    </Page>
  );
}
