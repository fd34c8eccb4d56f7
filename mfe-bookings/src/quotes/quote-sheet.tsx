import { getConfiguration } from '@touchline/shared/api';
import { formatDate, formatDateTime, formatPence } from '@touchline/shared/contracts';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import type { Quote } from '@touchline/shared/contracts/requests/request';
import { Card, Grid, Text } from '@touchline/shared/ui';
import job from '../job/job.module.css';
import { FigureList } from '../terms/figure-list';

function describeState({ status, waitingFor, dueAt }: Quote): string {
  if (AGREED.includes(status)) return 'Accepted';
  if (waitingFor === 'player') return 'A counter-offer, which the player has yet to accept';
  return dueAt
    ? `Valid until ${formatDateTime(dueAt)}`
    : `No longer on offer (${status.toLowerCase()})`;
}

export function QuoteSheet({ quote }: { quote: Quote }) {
  const { reference, player, buyerName, topic, brief, note, terms, updatedAt } = quote;
  return (
    <Card title={reference} description={`${formatDate(updatedAt)} · ${describeState(quote)}`}>
      <Grid>
        <div>
          <h3>From</h3>
          <p>{player?.name ?? 'Deleted account'}</p>
          <Text muted>{[player?.subTitle, player?.town].filter(Boolean).join(' · ')}</Text>
        </div>
        <div>
          <h3>For</h3>
          <p>{buyerName}</p>
        </div>
      </Grid>
      <div>
        <h3>{topic}</h3>
        <p className={job.words}>{brief}</p>
      </div>
      <FigureList
        figures={[
          ...describeTerms(terms),
          { label: 'Total', value: formatPence(priceWithVat(terms)), isTotal: true },
        ]}
      />
      {note && (
        <div>
          <h3>The player's note</h3>
          <p className={job.words}>{note}</p>
        </div>
      )}
      <Text muted small>
        This is a quote, not an invoice. It becomes a booking when it is accepted on{' '}
        {getConfiguration().siteName}.
      </Text>
    </Card>
  );
}
