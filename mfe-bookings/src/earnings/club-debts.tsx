import { call, useCall } from '@touchline/shared/api';
import { formatDate, formatPence } from '@touchline/shared/contracts';
import type { DebtToClub } from '@touchline/shared/contracts/bookings/statement';
import { Alert, Card, Cluster, errorAlert, Grid } from '@touchline/shared/ui';
import { Block } from '../invoices/invoice-document';
import { FigureList } from '../terms/figure-list';
import { SayPaid } from './say-paid';
import { useIsAdministrator } from './use-is-administrator';

function Debt({ debt: { clubName, paymentDetails, shares } }: { debt: DebtToClub }) {
  const isAdministrator = useIsAdministrator();
  const unpaid = shares.filter(({ saidPaidAt }) => !saidPaidAt);
  const pence = unpaid.reduce((sum, share) => sum + share.pence, 0);
  const guids = unpaid.map(({ guid }) => guid);
  const figures = shares.map(({ reference, pence, saidPaidAt }) => ({
    label: saidPaidAt ? `${reference}, paid ${formatDate(saidPaidAt)}` : reference,
    value: formatPence(pence),
  }));

  return (
    <Card
      title={pence > 0 ? `You owe ${clubName} ${formatPence(pence)}` : `Paid to ${clubName}`}
      description="Its share of bookings that are paid to you directly. Each stays here until the club marks it received."
    >
      <Grid gap={32}>
        <FigureList figures={figures} />
        {pence > 0 && (
          <Block
            heading="How to pay"
            lines={[
              paymentDetails ?? `${clubName} has not given its details yet. Ask it for them.`,
            ]}
          />
        )}
      </Grid>
      {pence > 0 && isAdministrator && (
        <Cluster>
          <SayPaid
            pence={pence}
            payee={clubName}
            send={() => call('POST /earnings/sayClubPaid', { guids })}
          />
        </Cluster>
      )}
    </Card>
  );
}

export function ClubDebts() {
  const { data = [], error } = useCall('GET /earnings/sharesOwed', {}, { staleTime: 0 });
  const alert = errorAlert(error, 'Error getting what you owe your club');
  return alert ? <Alert {...alert} /> : data.map((debt) => <Debt key={debt.clubId} debt={debt} />);
}
