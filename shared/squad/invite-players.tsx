import { formatCount } from '../contracts';
import {
  formatShare,
  SQUAD_SHEET_LIMITS,
  type PartnershipOption,
} from '../contracts/clubs/partnership';
import { Alert, Button, Checkbox, Cluster, ConfirmLeaving, Field, Stack, Textarea } from '../ui';
import { GroupField } from './group-field';
import { SheetChooser } from './sheet-chooser';
import { players, SheetPreview } from './sheet-preview';
import { useSquadSheet, type SquadSheet } from './use-squad-sheet';

interface InvitePlayersProps {
  sheet?: SquadSheet;
  /** The club's option. On option 1 it is asked whether it pays for these players. */
  option?: PartnershipOption;
  /** The club's groups, to suggest. */
  groups?: string[];
}

export function InvitePlayers({ sheet: given, option, groups = [] }: InvitePlayersProps = {}) {
  const own = useSquadSheet();
  const sheet = given ?? own;
  const { text, rows, ready, failure, invited, waiting, edit, check } = sheet;

  return (
    <Stack>
      <Field
        label="Players"
        hint={`Paste rows from a spreadsheet or the addresses from an email, or choose an Excel or CSV file. Up to ${formatCount(SQUAD_SHEET_LIMITS.players)} at a time.`}
      >
        <Textarea
          rows={5}
          spellCheck={false}
          placeholder="First name, Last name, Email"
          value={text}
          onChange={({ target }) => edit(target.value)}
        />
      </Field>
      <Cluster align="end">
        <Button variant="secondary" busy={sheet.isChecking} onClick={() => check(text)}>
          Preview
        </Button>
        <SheetChooser onRead={check} />
      </Cluster>
      {failure && <Alert {...failure} />}
      {invited !== undefined && (invited > 0 || !waiting) && (
        <Alert tone="success" messages={`${players(invited)} invited.`} />
      )}
      {waiting && (
        <Alert
          tone="info"
          messages={`${players(waiting)} will be invited as soon as we have verified your club.`}
        />
      )}
      {rows && (
        <SheetPreview rows={rows} readyCount={ready.length}>
          <GroupField
            label="Add them to a group (optional)"
            groups={groups}
            value={sheet.group}
            onChange={sheet.setGroup}
          />
          {option === 1 && (
            <Checkbox
              label="Pay for these players"
              hint={`You then earn ${formatShare(1)}. Otherwise they pay for themselves, and you earn ${formatShare(2)}.`}
              checked={sheet.isPaidFor ?? true}
              onChange={({ target }) => sheet.setPaidFor(target.checked)}
            />
          )}
          <Button busy={sheet.isSending} busyText="Sending..." onClick={() => sheet.send()}>
            Invite {players(ready.length)}
          </Button>
        </SheetPreview>
      )}
      <ConfirmLeaving when={sheet.isUnsent} message="The rows in the Players box will be lost." />
    </Stack>
  );
}
