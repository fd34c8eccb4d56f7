import type { LaunchStep } from '@touchline/shared/contracts/launch/calls';
import * as paths from '@touchline/shared/contracts/paths';
import type { SettingsSection } from '@touchline/shared/contracts/settings/site-settings';
import type { Settings } from '../../kernel';

interface SettingStep {
  id: string;
  title: string;
  isDone: (settings: Settings) => boolean;
  toDo: string;
  link: [label: string, section: SettingsSection];
}

/** A draft does no harm once the site links to another text. */
const isFinal = (text: string, url: string, ownPath: string) =>
  url !== ownPath || !/this is a draft/i.test(text);

const REVIEW = 'Have a lawyer review it, then remove the line that says it is a draft.';

const STEPS: SettingStep[] = [
  {
    id: 'company',
    title: 'Company details',
    isDone: ({ OPERATOR_NAME, OPERATOR_ADDRESS }) => Boolean(OPERATOR_NAME && OPERATOR_ADDRESS),
    toDo: 'Give your legal name and address, and your company and VAT numbers if you have them.',
    link: ['Add your details', 'legal'],
  },
  {
    id: 'support',
    title: 'Support address',
    isDone: ({ SUPPORT_EMAIL }) => !SUPPORT_EMAIL.endsWith('.test'),
    toDo: 'Every email names a placeholder. Give an address that someone reads.',
    link: ['Set the address', 'general'],
  },
  {
    id: 'terms',
    title: 'Terms of Service',
    isDone: ({ TERMS_TEXT, TERMS_URL }) => isFinal(TERMS_TEXT, TERMS_URL, paths.terms),
    toDo: REVIEW,
    link: ['Edit the terms', 'legal'],
  },
  {
    id: 'privacy',
    title: 'Privacy Policy',
    isDone: ({ PRIVACY_TEXT, PRIVACY_POLICY_URL }) =>
      isFinal(PRIVACY_TEXT, PRIVACY_POLICY_URL, paths.privacy),
    toDo: REVIEW,
    link: ['Edit the policy', 'legal'],
  },
  {
    id: 'figures',
    title: 'Marketing figures',
    isDone: ({ FIGURE_SOURCES }) => FIGURE_SOURCES !== undefined,
    toDo: 'The figures on the home, athletes and clubs pages have no source. Correct any that you cannot prove, and say where they come from.',
    link: ['Check the figures', 'marketing'],
  },
];

/** The steps that a host takes in the site settings. */
export const settingSteps = (settings: Settings): LaunchStep[] =>
  STEPS.map(({ id, title, isDone, toDo, link: [label, section] }) => ({
    id,
    title,
    isDone: isDone(settings),
    notes: isDone(settings) ? [] : [toDo],
    link: { label, path: `${paths.admin}/settings?section=${section}` },
  }));
