import { Button } from '@touchline/shared/ui';
import { Printer } from 'lucide-react';
import styles from './quotes.module.css';

export function PrintButton() {
  return (
    <Button icon={Printer} className={styles.screenOnly} onClick={() => print()}>
      Print
    </Button>
  );
}
