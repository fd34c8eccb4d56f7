import { getConfiguration } from '@touchline/shared/api';
import { Alert, Page } from '@touchline/shared/ui';
import type { ReactNode } from 'react';
import styles from './legal-text.module.css';

interface LegalTextProps {
  title: string;
  subtitle: string;
  /** Each clause's paragraphs, by its heading. */
  clauses: Record<string, ReactNode[]>;
}

export function LegalText({ title, subtitle, clauses }: LegalTextProps) {
  const { supportEmailAddress } = getConfiguration();
  const contact = [
    <>
      Write to <a href={`mailto:${supportEmailAddress}`}>{supportEmailAddress}</a>.
    </>,
  ];
  return (
    <Page title={title} subtitle={subtitle} width="medium">
      <Alert
        tone="info"
        title="This is a draft"
        messages="It describes how the site works, and has not been reviewed by a lawyer."
      />
      {Object.entries({ ...clauses, Contact: contact }).map(([heading, paragraphs], index) => (
        <section key={heading} className={styles.clause}>
          <h2>
            {index + 1}. {heading}
          </h2>
          {paragraphs.map((paragraph, position) => (
            <p key={position}>{paragraph}</p>
          ))}
        </section>
      ))}
    </Page>
  );
}
