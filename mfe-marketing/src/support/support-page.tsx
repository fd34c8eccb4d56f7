import { getConfiguration } from '@touchline/shared/api';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Card, Grid, Page, Text } from '@touchline/shared/ui';
import { LifeBuoy } from 'lucide-react';
import { BookingHelp } from './booking-help';

const TOPICS = [
  {
    title: 'I cannot log in',
    advice: 'Ask for a link to set a new password. If it does not arrive, check your spam folder.',
    link: <Link to={paths.forgottenPassword}>Reset your password</Link>,
  },
  {
    title: 'I am not in the search',
    advice: 'A profile is listed once it has a sport, a town and a rate, while it is subscribed.',
    link: <Link to={paths.profile}>Check your profile</Link>,
  },
  {
    title: 'Payments and invoices',
    advice: 'See when your subscription renews, cancel or resume it, and download invoices.',
    link: <Link to={paths.payments}>Open your subscription</Link>,
  },
  {
    title: 'My data',
    advice: 'Download everything that we hold about you, or delete your account.',
    link: <Link to={paths.dataPrivacy}>Open Data Privacy</Link>,
  },
];

export default function SupportPage() {
  const { supportEmailAddress, contactUrl, bookingRules } = getConfiguration();
  return (
    <Page
      title="Support"
      icon={LifeBuoy}
      subtitle="Quick fixes, and how to reach us."
      width="medium"
    >
      <Grid min={280}>
        {TOPICS.map(({ title, advice, link }) => (
          <Card key={title} title={title}>
            <Text muted>{advice}</Text>
            <p>{link}</p>
          </Card>
        ))}
      </Grid>
      {bookingRules && <BookingHelp rules={bookingRules} />}
      <Card title="Anything else">
        <p>
          Write to <a href={`mailto:${supportEmailAddress}`}>{supportEmailAddress}</a> from the
          address on your account. To report a post or a comment, tell us who wrote it and when.
          Never send your password.
        </p>
        {contactUrl !== paths.support && (
          <p>
            <Link to={contactUrl}>Other ways to contact us</Link>
          </p>
        )}
      </Card>
    </Page>
  );
}
