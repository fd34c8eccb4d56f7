import { currency } from '@touchline/shared/contracts/reference-lists/entries';
import { TextField } from '@touchline/shared/forms';
import { Coins } from 'lucide-react';
import type { List } from './list';
import { ListPage } from './list-page';

const list: List<'/currencies'> = {
  title: 'Currencies',
  subtitle: 'Each with its ISO code and symbol. Prices and fees stay in pounds.',
  icon: Coins,
  noun: 'Currency',
  loadError: 'Failed to fetch currencies',
  calls: {
    list: 'POST /currencies/list',
    upsert: 'POST /currencies/upsert',
    setEnabled: 'POST /currencies/setEnabled',
    changeorder: 'POST /currencies/changeorder',
    moveOrderToIndex: 'POST /currencies/moveOrderToIndex',
    deleteAndReorder: 'POST /currencies/deleteAndReorder',
  },
  schema: currency,
  enabledHint: 'It is in the public list of currencies.',
  fields: (
    <>
      <TextField name="code" label="Code" hint="Three letters, such as GBP." />
      <TextField name="symbol" label="Symbol" optional />
    </>
  ),
  columns: [
    { header: 'Code', cell: ({ code }) => code },
    { header: 'Symbol', cell: ({ symbol }) => symbol || '–' },
  ],
};

export default function CurrenciesPage() {
  return <ListPage list={list} />;
}
