import { country } from '@touchline/shared/contracts/reference-lists/entries';
import { TextField } from '@touchline/shared/forms';
import { Globe } from 'lucide-react';
import type { List } from './list';
import { ListPage } from './list-page';

const list: List<'/countries'> = {
  title: 'Countries',
  subtitle: 'Each with its ISO code and dialling code.',
  icon: Globe,
  noun: 'Country',
  loadError: 'Failed to fetch countries',
  calls: {
    list: 'POST /countries/list',
    upsert: 'POST /countries/upsert',
    setEnabled: 'POST /countries/setEnabled',
    changeorder: 'POST /countries/changeorder',
    moveOrderToIndex: 'POST /countries/moveOrderToIndex',
    deleteAndReorder: 'POST /countries/deleteAndReorder',
  },
  schema: country,
  enabledHint: 'It is in the public list of countries.',
  fields: (
    <>
      <TextField name="code" label="Code" hint="Two letters, such as GB." />
      <TextField name="phoneCode" label="Dialling Code" optional hint="Such as +44." />
    </>
  ),
  columns: [
    { header: 'Code', cell: ({ code }) => code },
    { header: 'Dialling code', cell: ({ phoneCode }) => phoneCode || '–' },
  ],
};

export default function CountriesPage() {
  return <ListPage list={list} />;
}
