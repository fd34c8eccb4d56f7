import { getConfiguration } from '@touchline/shared/api';
import { fillLegalText } from '@touchline/shared/contracts/settings/legal-text';
import { LegalMarkdown } from '@touchline/shared/legal';
import { Button, Card, Stack } from '@touchline/shared/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useWatch } from 'react-hook-form';
import styles from './legal-preview.module.css';
import { validValues } from './typed-settings';

function Preview({ name, label }: { name: string; label: string }) {
  const typed = useDeferredValue(useWatch<Record<string, string>>());
  const { siteName, supportEmailAddress, bookingRules } = getConfiguration();
  const markdown = fillLegalText(
    typed[name] ?? '',
    {
      ...validValues('legal', typed),
      SITE_NAME: siteName,
      SUPPORT_EMAIL: supportEmailAddress,
    },
    bookingRules,
  );
  return (
    <Card as="div">
      <section aria-label={`Preview of the ${label}`} tabIndex={0} className={styles.preview}>
        <LegalMarkdown markdown={markdown} />
      </section>
    </Card>
  );
}

/** Shows a legal text as visitors would see it, with what is typed and not yet saved. */
export function LegalPreview({ name, label }: { name: string; label: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Stack gap={8}>
      <div>
        <Button
          variant="secondary"
          size="small"
          icon={isOpen ? EyeOff : Eye}
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          Preview the {label}
        </Button>
      </div>
      {isOpen && <Preview name={name} label={label} />}
    </Stack>
  );
}
