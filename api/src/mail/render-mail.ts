import { Liquid } from 'liquidjs';
import { readFileSync } from 'node:fs';
import type { Settings } from '../settings/read-settings';
import type { MailTemplate } from './template';

const plain = new Liquid({ strictVariables: true, lenientIf: true, strictFilters: true });
const escaping = new Liquid({ outputEscape: 'escape' });
const layout = escaping.parse(readFileSync(new URL('layout.html.liquid', import.meta.url), 'utf8'));

/** Fills in a template, giving its subject and the same content as text and as HTML. */
export function renderMail<Variables extends object>(
  { SITE_NAME: siteName, SUPPORT_EMAIL: supportEmail, PUBLIC_URL }: Settings,
  template: MailTemplate<Variables>,
  variables: Variables,
) {
  const fill = (source = '') =>
    String(plain.parseAndRenderSync(source, { siteName, ...variables })).trim();

  const content = {
    subject: fill(template.subject).replace(/\s+/g, ' '),
    heading: fill(template.heading),
    paragraphs: template.paragraphs.map((paragraph) => fill(paragraph)).filter(Boolean),
    code: fill(template.code),
    quote: fill(template.quote),
    action: template.action && {
      label: fill(template.action.label),
      url: PUBLIC_URL + fill(template.action.path),
    },
    footnote: fill(template.footnote),
  };

  const blocks = [
    content.heading,
    ...content.paragraphs,
    content.code,
    content.quote && content.quote.replace(/^/gm, '> '),
    content.action && `${content.action.label}: ${content.action.url}`,
    content.footnote,
    `${siteName}. Need help? Write to ${supportEmail}.`,
  ];
  return {
    subject: content.subject,
    text: blocks.filter(Boolean).join('\n\n'),
    html: String(escaping.renderSync(layout, { ...content, siteName, supportEmail })),
  };
}
