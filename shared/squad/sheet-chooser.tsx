import { call, useGuardedMutation } from '@touchline/shared/api';
import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { formatCount } from '../contracts';
import { SQUAD_SHEET_LIMITS } from '../contracts/clubs/partnership';
import { Alert, Button, errorAlert, Field, Select } from '../ui';

const isWorkbook = ({ name }: File) => /\.xls[xm]$/i.test(name);

function refusalOf(file: File): string | undefined {
  const { characters, players, workbookMegabytes } = SQUAD_SHEET_LIMITS;
  if (/\.(xlsb?|ods|numbers)$/i.test(file.name)) {
    return `${file.name} cannot be read. Save it as .xlsx, or copy its rows and paste them here.`;
  }
  if (file.size > (isWorkbook(file) ? workbookMegabytes * 2 ** 20 : characters)) {
    return `${file.name} is too large. Keep it to the names and addresses of ${formatCount(players)} players.`;
  }
  return undefined;
}

async function sheetsIn(file: File) {
  if (!isWorkbook(file)) return [{ name: file.name, text: await file.text() }];
  return (await call('POST /clubs/readSquadWorkbook', {}, { files: [file] })).sheets;
}

export function SheetChooser({ onRead }: { onRead: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const read = useGuardedMutation({
    mutationFn: sheetsIn,
    onSuccess: ([first]) => onRead(first?.text ?? ''),
  });
  const sheets = read.data ?? [];
  const failure = errorAlert(read.error, 'The file could not be read.');

  function choose(file: File) {
    const reason = refusalOf(file);
    setRefusal(reason);
    if (reason) read.reset();
    else read.mutate(file);
  }

  return (
    <>
      <Button
        variant="secondary"
        icon={FileUp}
        busy={read.isPending}
        onClick={() => input.current?.click()}
      >
        Choose a file
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label="Excel or CSV file"
        accept=".xlsx,.xlsm,.csv,.tsv,.txt,text/csv"
        onChange={({ target }) => {
          if (target.files?.[0]) choose(target.files[0]);
          // Lets the same file be chosen again once it is mended.
          target.value = '';
        }}
      />
      {sheets.length > 1 && (
        <Field label={`Sheet (this file has ${sheets.length})`}>
          <Select onChange={({ target }) => onRead(sheets[target.selectedIndex]?.text ?? '')}>
            {sheets.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
      )}
      {refusal && <Alert tone="danger" messages={[refusal]} />}
      {failure && <Alert {...failure} />}
    </>
  );
}
