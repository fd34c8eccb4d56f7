import { useCall } from '@touchline/shared/api';
import { formatCount, formatPence } from '@touchline/shared/contracts';
import { Grid, Stat } from '@touchline/shared/ui';

/** What being listed has brought a player, for weighing against the price. */
export function PlayerResults() {
  const { data } = useCall('GET /talent/myFigures');
  const recent = (figure: 'views' | 'enquiries') =>
    data ? formatCount(data.days.reduce((sum, day) => sum + day[figure], 0)) : '–';
  const period = data ? `Last ${data.days.length} days` : 'Lately';

  return (
    <>
      <Grid min={88}>
        <Stat label="Profile views" value={recent('views')} hint={period} />
        <Stat label="Enquiries" value={recent('enquiries')} hint={period} />
        <Stat
          label="Fees earned"
          value={data ? formatPence(data.raisedPence) : '–'}
          hint="In all"
        />
      </Grid>
      <hr />
    </>
  );
}
