import { useCall } from '@touchline/shared/api';
import { LEGAL_VARIABLES } from '@touchline/shared/contracts/settings/setting-fields';
import type { SettingsSection } from '@touchline/shared/contracts/settings/site-settings';
import { useSearchParams } from '@touchline/shared/router';
import { AlertArea, Card, Page, QueryState, Tabs, type AlertMessage } from '@touchline/shared/ui';
import { Settings } from 'lucide-react';
import { useState } from 'react';
import { SettingsForm } from './settings-form';

const SECTIONS: Record<SettingsSection, { title: string; description: string }> = {
  general: { title: 'General', description: 'The site’s name, and how people reach you.' },
  pricing: {
    title: 'Pricing',
    description: 'What a player pays. Clubs on option 1 pay a part of the same price.',
  },
  timers: {
    title: 'Timers',
    description: 'A deadline or link that is already running keeps its time.',
  },
  marketing: {
    title: 'Figures',
    description: 'The numbers on the home, athletes and clubs pages, shown as you type them.',
  },
  legal: {
    title: 'Legal',
    description: `The texts are Markdown. These are filled in from the settings: ${LEGAL_VARIABLES.map((name) => `{{${name}}}`).join(', ')}.`,
  },
  outside: {
    title: 'Third Parties',
    description: 'Visitors are asked for consent once a tracker has an id.',
  },
};
const NAMES = Object.keys(SECTIONS) as SettingsSection[];

function Section({ section }: { section: SettingsSection }) {
  const [alert, setAlert] = useState<AlertMessage>();
  // Never from the cache: the form starts from what it is first given.
  const query = useCall('GET /settings/get', { section }, { gcTime: 0 });
  return (
    <>
      <AlertArea alert={alert} />
      <Card {...SECTIONS[section]}>
        <QueryState query={query} errorMessage="Error getting the settings">
          {(opened) => <SettingsForm section={section} opened={opened} onOutcome={setAlert} />}
        </QueryState>
      </Card>
    </>
  );
}

export default function SettingsPage() {
  const [params] = useSearchParams();
  const section = NAMES.find((name) => name === params.get('section')) ?? 'general';
  return (
    <Page
      title="Site Settings"
      icon={Settings}
      subtitle="A change takes effect as soon as it is saved."
      width="medium"
    >
      <Tabs
        label="Sections"
        tabs={NAMES.map((name) => ({
          to: `?section=${name}`,
          label: SECTIONS[name].title,
          current: name === section,
        }))}
      />
      <Section key={section} section={section} />
    </Page>
  );
}
