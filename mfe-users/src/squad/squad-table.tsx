import {
  formatShare,
  offeredOption,
  type PartnershipOption,
} from '@touchline/shared/contracts/clubs/partnership';
import {
  Badge,
  Checkbox,
  Cluster,
  EmptyState,
  Table,
  Text,
  type Column,
} from '@touchline/shared/ui';
import { SearchX, Shirt } from 'lucide-react';
import { MemberActions } from './member-actions';
import { MemberProgress, type Member, type Squad } from './member-progress';

interface SquadTableProps {
  squad: Squad;
  isFiltered: boolean;
  /** Only for someone who may change the squad. */
  selection?: { ticked: Set<number>; toggle: (id: number) => void };
}

function noteOnShare(member: Member, clubOption: PartnershipOption) {
  const { status, option, requestedOption, paidByClub, isPaidFor = true } = member;
  const offer = offeredOption(clubOption, isPaidFor);
  if (requestedOption) {
    const next = requestedOption > offer ? requestedOption : offer;
    return `${formatShare(next)} once confirmed${next === 1 ? ', and you pay' : ''}`;
  }
  if (status === 'Joined' && option !== offer) return `Yet to agree to ${formatShare(offer)}`;
  if (option === 1) return paidByClub ? 'You pay' : 'You pay once their own year ends';
  if (clubOption !== 1 || status === 'Declined') return null;
  return isPaidFor ? 'You offer to pay' : 'They pay';
}

const withNote = (text: string, note: string | null) => (
  <>
    {text}
    {note && (
      <Text muted small>
        {note}
      </Text>
    )}
  </>
);

const GROUPS: Column<Member> = {
  header: 'Groups',
  cell: ({ groups = [] }) =>
    groups.length > 0 && (
      <Cluster gap={4}>
        {groups.map((name) => (
          <Badge key={name}>{name}</Badge>
        ))}
      </Cluster>
    ),
};

const ACTIONS: Column<Member> = {
  header: 'Actions',
  align: 'end',
  cell: (member) => <MemberActions member={member} />,
};

export function SquadTable({ squad, isFiltered, selection }: SquadTableProps) {
  function playerCell({ id, name, email }: Member) {
    const note = email === name ? null : email;
    if (!selection) return withNote(name, note);
    const { ticked, toggle } = selection;
    return (
      <Checkbox label={name} hint={note} checked={ticked.has(id)} onChange={() => toggle(id)} />
    );
  }

  const columns: Column<Member>[] = [
    { header: 'Player', cell: playerCell },
    ...(squad.groups?.length ? [GROUPS] : []),
    { header: 'Progress', cell: (member) => <MemberProgress member={member} /> },
    {
      header: 'Share',
      cell: (member) =>
        withNote(
          member.option ? formatShare(member.option) : 'Not agreed',
          noteOnShare(member, squad.option),
        ),
    },
    ...(selection ? [ACTIONS] : []),
  ];

  const empty = isFiltered ? (
    <EmptyState icon={SearchX} title="Nobody matches">
      Try another name, status or group.
    </EmptyState>
  ) : (
    <EmptyState icon={Shirt} title="No players yet">
      Invite your players from your team sheet, or share a join link. You earn from every booking
      they complete.
    </EmptyState>
  );
  return (
    <Table
      caption="Squad"
      columns={columns}
      rows={squad.list}
      rowKey={({ id }) => id}
      empty={empty}
    />
  );
}
