import { Button, ButtonLink, Cluster, Page } from '@touchline/shared/ui';
import { ArrowLeft, Printer } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './print-page.module.css';

export function ScreenOnly({ children }: { children: ReactNode }) {
  return <div className={styles.screenOnly}>{children}</div>;
}

interface PrintPageProps extends ComponentProps<typeof Page> {
  back: { to: string; label: string };
  isReady: boolean;
}

/** A page with no menus around it, whose buttons stay off the paper. */
export function PrintPage({ back, isReady, ...page }: PrintPageProps) {
  return (
    <Page
      {...page}
      actions={
        <ScreenOnly>
          <Cluster>
            <ButtonLink to={back.to} variant="quiet" icon={ArrowLeft}>
              {back.label}
            </ButtonLink>
            <Button icon={Printer} disabled={!isReady} onClick={() => print()}>
              Print
            </Button>
          </Cluster>
        </ScreenOnly>
      }
    />
  );
}
