import { sport } from '@touchline/shared/contracts/reference-lists/entries';
import { TextField } from '@touchline/shared/forms';
import { Trophy } from 'lucide-react';
import type { List } from './list';
import { ListPage } from './list-page';

const list: List<'/sports'> = {
  title: 'Sports',
  subtitle: 'What players and clubs choose from, in display order.',
  icon: Trophy,
  noun: 'Sport',
  loadError: 'Failed to fetch sports',
  calls: {
    list: 'POST /sports/list',
    upsert: 'POST /sports/upsert',
    setEnabled: 'POST /sports/setEnabled',
    changeorder: 'POST /sports/changeorder',
    moveOrderToIndex: 'POST /sports/moveOrderToIndex',
    deleteAndReorder: 'POST /sports/deleteAndReorder',
  },
  schema: sport,
  enabledHint: 'Players and clubs can choose it. Those who have it keep it either way.',
  fields: (
    <>
      <TextField
        name="keywords"
        label="Keywords"
        optional
        hint="Other words that find it in a search, such as soccer."
      />
      <TextField
        name="family"
        label="Family"
        optional
        hint="Sports of one family, such as Rugby, can be searched together."
      />
    </>
  ),
  describe: ({ keywords }) => keywords,
  columns: [{ header: 'Family', cell: ({ family }) => family || '–' }],
};

export default function SportsPage() {
  return <ListPage list={list} />;
}
