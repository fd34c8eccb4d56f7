import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Band } from './band';
import styles from './questions.module.css';

export function Questions({ answers }: { answers: Record<string, ReactNode> }) {
  return (
    <Band tone="chalk" split eyebrow="Good to know" title="Common questions">
      <div className={styles.questions}>
        {Object.entries(answers).map(([question, answer]) => (
          <details key={question}>
            <summary>
              {question}
              <Plus size={20} />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </Band>
  );
}
