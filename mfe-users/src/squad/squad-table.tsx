import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import { EmptyState, Table, Text, type Column } from '@touchline/shared/ui';
import { Shirt } from 'lucide-react';
import { MemberActions } from './member-actions';
import { MemberProgress, type Member } from './member-progress';

interface SquadTableProps {
  members: Member[];
  clubOption: PartnershipOption;
  mayChange: boolean;
}

function noteOnShare({ status, option, paidByClub }: Member, clubOption: PartnershipOption) {
  if (status !== 'Joined') return null;
  if (option !== clubOption) return `Yet to agree to ${formatShare(clubOption)}`;
  if (option === 1) return paidByClub ? 'You pay' : 'You pay once their own year ends';
  return null;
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

export function SquadTable({ members, clubOption, mayChange }: SquadTableProps) {
  const columns: Column<Member>[] = [
    { header: 'Player', cell: ({ name, email }) => withNote(name, email) },
    { header: 'Progress', cell: (member) => <MemberProgress member={member} /> },
    {
      header: 'Share',
      cell: (member) =>
        withNote(
          member.option ? formatShare(member.option) : 'Not agreed',
          noteOnShare(member, clubOption),
        ),
    },
  ];
  if (mayChange) {
    columns.push({
      header: 'Actions',
      align: 'end',
      cell: (member) => <MemberActions member={member} />,
    });
  }

  return (
    <Table
      caption="Squad"
      columns={columns}
      rows={members}
      rowKey={({ id }) => id}
      empty={
        <EmptyState icon={Shirt} title="No players yet">
          Invite your players by pasting your team sheet. You earn from every booking they complete.
        </EmptyState>
      }
    />
  );
}
