import { useAction, useCall } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import { formatShare, type PartnershipOption } from '@touchline/shared/contracts/clubs/partnership';
import {
  Alert,
  Button,
  Card,
  Cluster,
  CopyButton,
  errorAlert,
  Field,
  Input,
  Modal,
  QueryState,
  Switch,
} from '@touchline/shared/ui';
import { Link2 } from 'lucide-react';
import { useState } from 'react';

export function JoinLinkCard({ option }: { option?: PartnershipOption }) {
  const link = useCall('GET /clubs/getJoinLink');
  const open = useAction('POST /clubs/openJoinLink');
  const reset = useAction('POST /clubs/resetJoinLink');
  const close = useAction('POST /clubs/closeJoinLink');
  const [ending, setEnding] = useState<'Reset' | 'Turn off'>();
  const failure = errorAlert(open.error ?? reset.error ?? close.error, REQUEST_FAILED);

  return (
    <Card
      title="Share a join link"
      description="Post it in your group chat. Players sign up and agree to your share, and you confirm each one."
    >
      {failure && <Alert {...failure} />}
      <QueryState query={link} errorMessage="Error getting your join link">
        {({ url, isPaidFor }) =>
          url ? (
            <>
              <Field label="Join link">
                <Input readOnly value={url} onFocus={({ target }) => target.select()} />
              </Field>
              <Cluster>
                <CopyButton text={url}>Copy link</CopyButton>
                <Button variant="quiet" busy={reset.isPending} onClick={() => setEnding('Reset')}>
                  Reset
                </Button>
                <Button
                  variant="quiet"
                  busy={close.isPending}
                  onClick={() => setEnding('Turn off')}
                >
                  Turn off
                </Button>
              </Cluster>
              {option === 1 && (
                <Switch
                  label="Pay for players who join by this link"
                  hint={`You then earn ${formatShare(1)}. Otherwise they pay for themselves, and you earn ${formatShare(2)}.`}
                  checked={open.isPending ? open.variables.isPaidFor : isPaidFor}
                  onChange={({ target }) => open.mutate({ isPaidFor: target.checked })}
                />
              )}
            </>
          ) : (
            <Cluster>
              <Button
                variant="secondary"
                icon={Link2}
                busy={open.isPending}
                onClick={() => open.mutate({ isPaidFor })}
              >
                Make a join link
              </Button>
            </Cluster>
          )
        }
      </QueryState>
      {ending && (
        <Modal
          title={`${ending} the join link?`}
          messages="The link that you have shared will stop working. Anyone who has already used it stays in your list."
          buttonTexts={{ ok: ending }}
          onClose={({ result }) => {
            setEnding(undefined);
            if (result === 'ok') (ending === 'Reset' ? reset : close).mutate({});
          }}
        />
      )}
    </Card>
  );
}
