import type { CallOutput } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { Link } from '@touchline/shared/router';
import { Badge, Stack, Text, type Tone } from '@touchline/shared/ui';

export type Squad = CallOutput<'GET /clubs/getSquad'>;
export type Member = Squad['list'][number];

const STATUSES: Record<Member['status'], [label: string, tone: Tone]> = {
  Invited: ['Invited', 'info'],
  Expired: ['Link expired', 'warning'],
  Declined: ['Declined', 'danger'],
  Named: ['Named your club', 'warning'],
  Joined: ['Joined', 'info'],
};

function stageOf({ status, isWaiting, requestedOption }: Member): [label: string, tone: Tone] {
  if (isWaiting) return ['Not sent yet', 'none'];
  return requestedOption ? ['Asked to join', 'warning'] : STATUSES[status];
}

export function MemberProgress({ member }: { member: Member }) {
  const { status, handle, stepsLeft } = member;
  const [label, tone] = stageOf(member);
  const isLive = status === 'Joined' && handle !== null;
  return (
    <Stack gap={4} align="start">
      <Badge tone={isLive ? 'success' : tone}>{isLive ? 'Live' : label}</Badge>
      {handle ? (
        <Text small>
          <Link to={paths.athlete(handle)}>@{handle}</Link>
        </Text>
      ) : (
        status === 'Joined' && (
          <Text muted small>
            {stepsLeft.length > 0 ? `Still needs: ${stepsLeft.join(', ')}` : 'Profile not listed'}
          </Text>
        )
      )}
    </Stack>
  );
}
