import { useAction } from '@touchline/shared/api';
import {
  MAX_REPORT_LENGTH,
  REPORT_REASONS,
  type Reportable,
  type ReportReason,
} from '../contracts/moderation/moderation-rules';
import { Alert, errorAlert, Field, Modal, RadioCards, Stack, Textarea } from '../ui';
import { useId, useState } from 'react';

const OPTIONS = (Object.keys(REPORT_REASONS) as ReportReason[]).map((value) => ({
  value,
  label: REPORT_REASONS[value],
}));

interface ComplaintDialogProps {
  kind: string;
  name?: string;
  report: { error: Error | null; isSuccess: boolean; isPending: boolean };
  onSend: (complaint: { reason: ReportReason; details: string }) => void;
  onClose: () => void;
}

function ComplaintDialog({
  kind,
  name = `this ${kind}`,
  report,
  onSend,
  onClose,
}: ComplaintDialogProps) {
  const formId = useId();
  const [reason, setReason] = useState<ReportReason>();
  const [details, setDetails] = useState('');
  const [wasSubmitted, setSubmitted] = useState(false);
  const failure = errorAlert(report.error, 'Your report could not be sent, please try again.');

  if (report.isSuccess) {
    return (
      <Modal
        key="sent"
        title="Thank you"
        messages="Your report has gone to the people who run this site."
        buttons="ok"
        onClose={onClose}
      />
    );
  }
  return (
    <Modal
      title={`Report ${name}`}
      submitForm={formId}
      buttonTexts={{ ok: 'Send Report' }}
      busy={report.isPending}
      onClose={onClose}
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(true);
          if (reason) onSend({ reason, details });
        }}
      >
        <Stack>
          {failure && <Alert {...failure} />}
          <RadioCards
            label={`What is wrong with this ${kind}?`}
            options={OPTIONS}
            value={reason}
            onChange={setReason}
            error={wasSubmitted && !reason ? 'Please choose a reason' : undefined}
          />
          <Field label="Details" optional>
            <Textarea
              rows={3}
              maxLength={MAX_REPORT_LENGTH}
              value={details}
              onChange={(event) => setDetails(event.target.value)}
            />
          </Field>
        </Stack>
      </form>
    </Modal>
  );
}

interface ReportDialogProps {
  kind: Reportable;
  id: number;
  name?: string;
  onClose: () => void;
}

/** Asks what is wrong, and sends the report. */
export function ReportDialog({ kind, id, name, onClose }: ReportDialogProps) {
  const report = useAction('POST /moderation/report');
  return (
    <ComplaintDialog
      {...{ kind, name, report, onClose }}
      onSend={(complaint) => report.mutate({ ...complaint, kind, id })}
    />
  );
}

/** The same for a request, which goes by its guid. */
export function ReportRequestDialog({ guid, onClose }: { guid: string; onClose: () => void }) {
  const report = useAction('POST /requests/report');
  return (
    <ComplaintDialog
      kind="request"
      {...{ report, onClose }}
      onSend={(complaint) => report.mutate({ ...complaint, guid })}
    />
  );
}
