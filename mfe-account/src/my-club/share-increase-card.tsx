import { invalidate, useAction } from '@touchline/shared/api';
import { formatShare } from '@touchline/shared/contracts/clubs/partnership';
import { ShareTerms } from '@touchline/shared/squad';
import { AlertArea, Button, Card, Cluster, errorAlert } from '@touchline/shared/ui';
import type { ClubLink } from './current-club';

export function ShareIncreaseCard({ link: { club, option } }: { link: ClubLink }) {
  const agree = useAction('POST /clubs/agreeToShare', {
    onError: () => invalidate('GET /clubs/getMyClub'),
  });
  return (
    <Card
      title={`${club.name} asks for a higher share`}
      description={`It stays at ${formatShare(option)} unless you agree.`}
    >
      <AlertArea alert={errorAlert(agree.error, 'Error sending your answer')} />
      <ShareTerms option={club.option} pricePence={club.plan?.annualPricePence} />
      <Cluster>
        <Button busy={agree.isPending} onClick={() => agree.mutate({ option: club.option })}>
          Agree to {formatShare(club.option)}
        </Button>
      </Cluster>
    </Card>
  );
}
