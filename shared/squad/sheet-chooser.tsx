import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { SQUAD_SHEET_LIMITS } from '../contracts/clubs/partnership';
import { Alert, Button } from '../ui';

function refusalOf({ name, size }: File): string | undefined {
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) {
    return `${name} is a workbook. Copy its rows and paste them here, or save it as CSV UTF-8.`;
  }
  if (size > SQUAD_SHEET_LIMITS.characters) {
    return `${name} is too large. Keep it to the names and addresses of ${SQUAD_SHEET_LIMITS.players} players.`;
  }
  return undefined;
}

export function SheetChooser({ onRead }: { onRead: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  const read = (file: File) => {
    const refusal = refusalOf(file);
    setProblem(refusal);
    if (!refusal) file.text().then(onRead, () => setProblem(`${file.name} could not be read.`));
  };

  return (
    <>
      <Button variant="secondary" icon={FileUp} onClick={() => input.current?.click()}>
        Choose a CSV file
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label="CSV file"
        accept=".csv,.tsv,.txt,text/csv"
        onChange={({ target }) => {
          if (target.files?.[0]) read(target.files[0]);
          // Lets the same file be chosen again once it is mended.
          target.value = '';
        }}
      />
      {problem && <Alert tone="danger" messages={[problem]} />}
    </>
  );
}
