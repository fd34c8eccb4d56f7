import {
  Badge,
  Cluster,
  EmptyState,
  IconButton,
  Switch,
  Table,
  Text,
  VisuallyHidden,
  type Column,
} from '@touchline/shared/ui';
import { ArrowDown, ArrowUp, Pencil, Tags, Trash2 } from 'lucide-react';
import type { Category } from './category';

interface CategoryTableProps {
  categories: Category[];
  /** The number of categories on earlier pages. */
  offset: number;
  totalCount: number;
  onEnable: (category: Category, enabled: boolean) => void;
  onMove: (category: Category, direction: 'up' | 'down') => void;
  onEdit: (category: Category) => void;
  onDelete: (category: Category) => void;
}

export function CategoryTable(props: CategoryTableProps) {
  const { categories, offset, totalCount, onEnable, onMove, onEdit, onDelete } = props;
  const placeOf = (category: Category) => offset + categories.indexOf(category) + 1;

  const columns: Column<Category>[] = [
    {
      header: 'Name',
      cell: ({ name, description }) => (
        <>
          <strong>{name}</strong>
          {description && <Text muted>{description}</Text>}
        </>
      ),
    },
    {
      header: 'Delivery',
      cell: ({ isRemote }) => (
        <Badge tone={isRemote ? 'info' : 'none'}>{isRemote ? 'Remote' : 'In person'}</Badge>
      ),
    },
    {
      header: 'Enabled',
      cell: (category) => (
        <Switch
          label={<VisuallyHidden>{category.name} enabled</VisuallyHidden>}
          checked={category.enabled}
          onChange={({ target }) => onEnable(category, target.checked)}
        />
      ),
    },
    {
      header: 'Actions',
      align: 'end',
      cell: (category) => (
        <Cluster gap={4} style={{ flexWrap: 'nowrap' }}>
          <IconButton
            icon={ArrowUp}
            label={`Move ${category.name} up`}
            disabled={placeOf(category) === 1}
            onClick={() => onMove(category, 'up')}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move ${category.name} down`}
            disabled={placeOf(category) === totalCount}
            onClick={() => onMove(category, 'down')}
          />
          <IconButton
            icon={Pencil}
            label={`Edit ${category.name}`}
            onClick={() => onEdit(category)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${category.name}`}
            onClick={() => onDelete(category)}
          />
        </Cluster>
      ),
    },
  ];

  return (
    <Table
      caption="Product Categories"
      columns={columns}
      rows={categories}
      rowKey={({ id }) => id}
      empty={
        <EmptyState icon={Tags} title="There are no categories">
          Add at least three, or new players cannot finish onboarding.
        </EmptyState>
      }
    />
  );
}
