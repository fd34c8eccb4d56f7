import { TenantType } from '@touchline/shared/contracts';
import { Link } from '@touchline/shared/router';
import { SignupPage } from './signup-page';

export default function PlayerSignupPage() {
  return (
    <SignupPage
      type={TenantType.Individual}
      title="Player Signup"
      subtitle="Build your Personal Brand"
      intro={
        <p>
          <Link to="/brand-signup">Looking to book a player, click here</Link>
        </p>
      }
      otherSignup={
        <p>
          Run a club? <Link to="/signup-charity">Sign up your club</Link>
        </p>
      }
      poster={{
        sport: 'basketball',
        headline: ['Your name.', 'Your rates.'],
        points: [
          'Choose the work that you are open to',
          'Set your own hourly rates and minimum fees',
          'Be found by businesses near you',
        ],
      }}
    />
  );
}
