import { Card, Grid, Page } from '@touchline/shared/ui';
import { Shield } from 'lucide-react';
import { FailedMailAlert } from './failed-mail-alert';
import { LaunchChecklist } from './launch-checklist';
import { ModerationQueues } from './moderation-queues';
import { PaymentProblemsAlert } from './payment-problems-alert';
import { ReportTile } from './report-tile';

export default function OverviewPage() {
  return (
    <Page title="Admin" icon={Shield}>
      <FailedMailAlert />
      <PaymentProblemsAlert />
      <ModerationQueues />
      <LaunchChecklist />
      <Card title="The last 30 days">
        <Grid as="ul" min={140} gap={8}>
          <ReportTile report="signups" label="New people" />
          <ReportTile report="funnel" label="Enquiries sent" />
          <ReportTile report="fees" label="Fees earned by players" />
          <ReportTile report="searches" label="Searches that found nobody" />
        </Grid>
      </Card>
    </Page>
  );
}
