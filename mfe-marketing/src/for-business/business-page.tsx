import * as paths from '@touchline/shared/contracts/paths';
import { ButtonLink } from '@touchline/shared/ui';
import { Search } from 'lucide-react';
import { Band } from '../marketing/band';
import { Examples } from '../marketing/examples';
import { CallToAction } from '../marketing/call-to-action';
import { Hero } from '../marketing/hero';
import { Points } from '../marketing/points';
import { Questions } from '../marketing/questions';
import { WorkedExample } from '../marketing/worked-example';
import { SignupLink } from '../marketing/signup-link';

const STEPS = [
  {
    title: 'Say what you need',
    text: 'Give the activity, your town, how long it takes and your budget. You need no account to search.',
  },
  {
    title: 'See who fits',
    text: 'Every result says why it matched, how far away the athlete is and what your job would cost.',
  },
  {
    title: 'Make an enquiry',
    text: 'Send one brief to a player or a shortlist, agree the fee, time and place, and you are booked.',
  },
];

const QUESTIONS = {
  'What does it cost a business?':
    'Searching and a business account are free. You pay only the price that you agree with the athlete.',
  'How is an estimate worked out?':
    'It is the athlete’s hourly rate for the activity times the hours you need, or their minimum fee if that is more. Travel is extra.',
  'Does the athlete have to be nearby?':
    'Only for work in person. A social post or a video message can come from anywhere, so those searches ignore distance.',
  'Who are the athletes?':
    'Current and former players across many sports. Each writes their own profile and reports their own social following.',
};

export default function BusinessPage() {
  return (
    <>
      <Hero
        ground="court"
        eyebrow="For business"
        title={
          <>
            Put a sporting name <em>on your side</em>
          </>
        }
        lead="Direct access to the athletes your customers already follow. No agency, no retainer, and a price before you ask."
        actions={
          <ButtonLink to={paths.findTalent} variant="volt" size="large" icon={Search}>
            Find talent
          </ButtonLink>
        }
      >
        <WorkedExample
          title="An example search"
          lines={[
            ['Who', 'Former rugby player'],
            ['Where', '25 miles from Leeds'],
            ['What', 'Two-hour appearance'],
          ]}
          result={['Budget', '£500']}
        />
      </Hero>
      <Examples />
      <Band tone="pitch" eyebrow="How it works" title="Five minutes to a shortlist">
        <Points points={STEPS} />
      </Band>
      <Questions answers={QUESTIONS} />
      <CallToAction title="See who is on your doorstep">
        <ButtonLink to={paths.findTalent} variant="volt" size="large">
          Find talent
        </ButtonLink>
        <SignupLink to={paths.businessSignup} variant="secondary">
          Create a free account
        </SignupLink>
      </CallToAction>
    </>
  );
}
