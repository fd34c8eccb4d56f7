import type { Reportable } from '@touchline/shared/contracts/moderation/moderation-rules';
import { IconButton } from '@touchline/shared/ui';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { ReportDialog } from './report-dialog';

export function ReportButton({ kind, id }: { kind: Reportable; id: number }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Flag} label={`Report ${kind}`} onClick={() => setOpen(true)} />
      {isOpen && <ReportDialog kind={kind} id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
