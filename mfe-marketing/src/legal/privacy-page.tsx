import { getConfiguration } from '@touchline/shared/api';
import { Link } from '@touchline/shared/router';
import { LegalText } from './legal-text';

export default function PrivacyPage() {
  const { siteName } = getConfiguration();
  return (
    <LegalText
      title="Privacy Policy"
      subtitle={`What ${siteName} knows about you, who sees it, and how to take it back.`}
      clauses={{
        'What we hold': [
          'Your name, email address and sign-in details, the devices you are signed in on, and the organisations you belong to. Your date of birth, phone number and picture, if you give them.',
          'What you add: a profile, rates, posts, comments, reactions and follows. If you subscribe, the state of your subscription; your card details go only to the payment provider.',
        ],
        'Why we hold it': [
          'To provide the service that you signed up for, to keep it secure, and to keep the records that the law requires. Help and marketing emails are sent only with your consent.',
        ],
        'What is public': [
          'A listed profile, with its town and rates. Posts and comments, with your name and picture. Your email address, phone number and date of birth are never public.',
          'We remove location tags from pictures. Videos are published as you upload them.',
        ],
        'Who else handles it': [
          'Our hosting and email providers, and Stripe for payments. Where the site uses them, Google for sign-in and the check against bots, and Gravatar, which is sent a hash of your email address to find your picture.',
        ],
        'Cookies and storage': [
          'We use cookies and your browser’s storage to keep you signed in and to confirm your email address. Analytics and session recording load only if you agree to them.',
        ],
        'Your choices': [
          <>
            Download your data or delete your account under{' '}
            <Link to="/data-privacy">Data Privacy</Link>, and choose your emails under{' '}
            <Link to="/account/preferences">Preferences</Link>. We keep your data until you delete
            it.
          </>,
          'You may also ask us to correct or stop using it, or complain to the Information Commissioner’s Office.',
        ],
      }}
    />
  );
}
