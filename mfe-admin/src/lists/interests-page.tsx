import { listEntry } from '@touchline/shared/contracts/reference-lists/entries';
import { Heart } from 'lucide-react';
import type { List } from './list';
import { ListPage } from './list-page';

const list: List<'/interests'> = {
  title: 'Interests',
  subtitle: 'What players can say they care about, in display order.',
  icon: Heart,
  noun: 'Interest',
  loadError: 'Failed to fetch interests',
  calls: {
    list: 'POST /interests/list',
    upsert: 'POST /interests/upsert',
    setEnabled: 'POST /interests/setEnabled',
    changeorder: 'POST /interests/changeorder',
    moveOrderToIndex: 'POST /interests/moveOrderToIndex',
    deleteAndReorder: 'POST /interests/deleteAndReorder',
  },
  schema: listEntry,
  enabledHint: 'Players can choose it. Those who have it keep it either way.',
};

export default function InterestsPage() {
  return <ListPage list={list} />;
}
