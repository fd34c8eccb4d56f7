import { ReportRequestDialog } from '@touchline/shared/reporting';
import { Button } from '@touchline/shared/ui';
import { Flag } from 'lucide-react';
import { useState } from 'react';

export function ReportRequest({ guid }: { guid: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" size="small" icon={Flag} onClick={() => setOpen(true)}>
        Report
      </Button>
      {isOpen && <ReportRequestDialog guid={guid} onClose={() => setOpen(false)} />}
    </>
  );
}
