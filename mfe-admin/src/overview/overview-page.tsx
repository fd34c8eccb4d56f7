import { Card, Grid, Page } from '@touchline/shared/ui';
import { Shield } from 'lucide-react';
import { Headline } from './headline';
import { StuckMail } from './stuck-mail';
import { Waiting } from './waiting';

export default function OverviewPage() {
  return (
    <Page title="Admin" icon={Shield}>
      <StuckMail />
      <Waiting />
      <Card title="The last 30 days">
        <Grid as="ul" min={140} gap={8}>
          <Headline report="signups" label="New people" />
          <Headline report="funnel" label="Enquiries sent" />
          <Headline report="fees" label="Fees earned by players" />
          <Headline report="searches" label="Searches that found nobody" />
        </Grid>
      </Card>
    </Page>
  );
}
