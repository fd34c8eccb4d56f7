import { getConfiguration, useCall } from '@touchline/shared/api';
import { formatPence } from '@touchline/shared/contracts';
import { clubSharePence, formatShare } from '@touchline/shared/contracts/clubs/partnership';
import * as paths from '@touchline/shared/contracts/paths';
import { Grid, QueryState } from '@touchline/shared/ui';
import { Band } from '../marketing/band';
import { CallToAction } from '../marketing/call-to-action';
import { Hero } from '../marketing/hero';
import { Offer } from '../marketing/offer';
import { Points } from '../marketing/points';
import { WorkedExample } from '../marketing/worked-example';
import { SignupLink } from '../marketing/signup-link';
import { Calculator } from './calculator';
import { OPTIONS } from './options';

const EXAMPLE_FEE_PENCE = 600_00;

const STEPS = [
  {
    title: 'Register the club',
    text: 'Add your details and choose a partnership option. You can change it later.',
  },
  {
    title: 'Invite the squad',
    text: 'Paste a list or upload a spreadsheet. Each player sees your share and agrees before they are linked.',
  },
  {
    title: 'Share in the fees',
    text: 'Your share comes from the agreed fee, without travel costs, once the work is done.',
  },
];

export default function ClubsPage() {
  const { clubNetworkFigure, marketingFigures } = getConfiguration();
  const plan = useCall('GET /payments/getPlan');
  const signup = <SignupLink to={paths.clubSignup}>Register your club</SignupLink>;
  return (
    <>
      <Hero
        ground="key"
        eyebrow="For clubs"
        title={
          <>
            When your players earn, <em>so do you</em>
          </>
        }
        lead={`Put your squad in front of a network of ${clubNetworkFigure ?? marketingFigures.network} UK businesses, segmented by region, type and size.`}
        actions={signup}
      >
        <WorkedExample
          title="An example booking"
          lines={[
            ['Player’s fee', formatPence(EXAMPLE_FEE_PENCE)],
            ['Partnership', OPTIONS[0].name],
            ['Club’s share', formatShare(1)],
          ]}
          result={['Club earns', formatPence(clubSharePence(EXAMPLE_FEE_PENCE, 1))]}
        />
      </Hero>
      <Band eyebrow="Partnership options" title="Three ways to line up">
        <Grid min={240}>
          {OPTIONS.map(({ option, name, terms }) => (
            <Offer
              key={option}
              title={`${option}. ${name}`}
              figure={formatShare(option)}
              unit="of the fees your players generate"
              terms={terms}
            />
          ))}
        </Grid>
      </Band>
      <Band
        tone="chalk"
        eyebrow="Calculator"
        title="What could your club make in a year?"
        lead="Try your own figures. The result is an illustration, not a forecast."
      >
        <QueryState query={plan} errorMessage="The calculator could not be loaded.">
          {({ annualPricePence }) => <Calculator annualPricePence={annualPricePence} />}
        </QueryState>
      </Band>
      <Band tone="pitch" eyebrow="How it works" title="From team sheet to income">
        <Points points={STEPS} />
      </Band>
      <CallToAction title="A new income from the squad you have">{signup}</CallToAction>
    </>
  );
}
