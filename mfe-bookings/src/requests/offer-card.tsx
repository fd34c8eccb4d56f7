import { formatDateTime, formatPence } from '@touchline/shared/contracts';
import { describeTerms } from '@touchline/shared/contracts/bookings/describe-terms';
import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import * as paths from '@touchline/shared/contracts/paths';
import type { Offer } from '@touchline/shared/contracts/requests/request';
import {
  describeDistance,
  formatFollowing,
} from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { Alert, Badge, Button, Card, Cluster, Rating, Stack, Text } from '@touchline/shared/ui';
import { BadgeCheck } from 'lucide-react';
import job from '../job/job.module.css';
import { PlayerRow } from '../players/player-row';
import { FigureList } from '../terms/figure-list';
import { StatusBadge } from '../terms/status-badge';
import { totalsOf } from '../thread/totals';
import type { Answer } from './answer-dialog';
import type { OwnRequest } from './request-page';
import styles from './requests.module.css';

/** An offer's terms, with the deliverables and rights marked where they are not what was asked for. */
export const figuresOf = (offer: Offer, { deliverables, usage }: OwnRequest) => [
  ...describeTerms(offer.terms, { ...offer.terms, deliverables, usage }),
  ...totalsOf({ reader: 'buyer', club: null }, offer.terms),
];

interface OfferCardProps {
  offer: Offer;
  request: OwnRequest;
  onAnswer: (action: Answer['action']) => void;
}

export function OfferCard({ offer, request, onAnswer }: OfferCardProps) {
  const { guid, player, miles, note, status, waitingFor, warning, dueAt } = offer;
  const name = player?.name ?? 'Deleted account';
  const totalPence = priceWithVat(offer.terms);
  const excess = totalPence - (request.budgetPence ?? Infinity);
  const facts = [
    miles !== null && describeDistance(miles),
    player?.socialFollowing && `${formatFollowing(player.socialFollowing)} followers`,
  ];

  return (
    <Card as="li" aria-label={`Offer from ${name}`} className={styles.offer}>
      {player ? (
        <PlayerRow
          as="div"
          player={player}
          note={facts.filter(Boolean).join(' · ')}
          action={<p className={styles.price}>{formatPence(totalPence)}</p>}
        />
      ) : (
        <strong>{name}</strong>
      )}
      <Cluster>
        {waitingFor !== 'buyer' && <StatusBadge {...{ status, waitingFor }} reader="buyer" />}
        {excess > 0 && <Badge tone="warning">{formatPence(excess)} over budget</Badge>}
        {player?.isVerified && <Badge icon={BadgeCheck}>Verified</Badge>}
        {player?.rating && <Rating {...player.rating} />}
      </Cluster>
      <FigureList figures={figuresOf(offer, request)} />
      <Stack gap={12}>
        {note && <p className={`${job.words} ${styles.note}`}>{note}</p>}
        {warning && <Alert tone="warning">{warning}</Alert>}
      </Stack>
      <Stack gap={8}>
        {waitingFor === 'buyer' && (
          <Cluster>
            <Button aria-label={`Accept ${name}'s offer`} onClick={() => onAnswer('accept')}>
              Accept
            </Button>
            <Button
              variant="quiet"
              aria-label={`Turn down ${name}'s offer`}
              onClick={() => onAnswer('withdraw')}
            >
              Turn Down
            </Button>
          </Cluster>
        )}
        <Cluster gap={16}>
          <Link to={paths.enquiry(guid)}>
            {waitingFor ? 'Message or counter' : 'Open the enquiry'}
          </Link>
          {request.status !== 'Removed' && <Link to={paths.quote(guid)}>Print or share</Link>}
        </Cluster>
        {dueAt && (
          <Text muted small>
            Valid until {formatDateTime(dueAt)}
          </Text>
        )}
      </Stack>
    </Card>
  );
}
