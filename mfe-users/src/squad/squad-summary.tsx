import { formatCount } from '@touchline/shared/contracts';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Alert, Card, Grid, Stat } from '@touchline/shared/ui';
import type { Squad } from './member-progress';

export function SquadSummary({ squad: { counts, option, invitationLimit } }: { squad: Squad }) {
  const { joined, invited, seats, named = 0 } = counts;
  return (
    <>
      {invitationLimit !== undefined && (
        <Alert
          tone="info"
          title="We have yet to verify your club"
          messages={`Your first ${invitationLimit} invitations go at once. Any more are sent when we have, and we will email you then.`}
        />
      )}
      <Card as="div">
        <Grid min={88}>
          <Stat label="In the squad" value={formatCount(joined)} />
          <Stat label="Invited" value={formatCount(invited)} />
          {named > 0 && (
            <Stat
              label="To confirm"
              value={formatCount(named)}
              hint={<Link to="?status=Named">See who</Link>}
            />
          )}
          {option === 1 && <Stat label="Paid for by you" value={formatCount(seats)} />}
          <Stat
            label="Your share"
            value={formatShare(option)}
            hint={<Link to={paths.partnership}>Option {option}</Link>}
          />
        </Grid>
      </Card>
    </>
  );
}
