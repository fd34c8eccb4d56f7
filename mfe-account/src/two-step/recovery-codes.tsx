import { getConfiguration } from '@touchline/shared/api';
import { useSignedInUser } from '@touchline/shared/session';
import { Button, ButtonLink, Card, Cluster, CopyButton } from '@touchline/shared/ui';
import { Download } from 'lucide-react';
import styles from './two-step.module.css';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }) {
  const { email } = useSignedInUser();
  const text = [`${getConfiguration().siteName} recovery codes for ${email}`, ...codes].join('\n');

  return (
    <Card
      title="Save Your Recovery Codes"
      description="If you lose your phone, each of these logs you in once. They will not be shown again."
    >
      <ul aria-label="Recovery codes" className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>
            <code className={styles.code}>{code}</code>
          </li>
        ))}
      </ul>
      <Cluster>
        <CopyButton text={text} />
        <ButtonLink
          variant="secondary"
          icon={Download}
          to={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="recovery-codes.txt"
          reloadDocument
        >
          Download
        </ButtonLink>
        <Button onClick={onSaved}>I Have Saved Them</Button>
      </Cluster>
    </Card>
  );
}
