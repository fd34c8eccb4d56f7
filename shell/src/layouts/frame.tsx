import type { Layout } from '@touchline/shared/contracts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ConsentPrompts } from '../consent/consent-prompts';
import { MainNavigation } from '../menus/main-navigation';
import { SideMenu } from '../menus/side-menu';
import { Footer } from './footer';
import styles from './frame.module.css';
import { Header } from './header';

interface FrameProps {
  layout: Layout;
  banners: ReactNode;
  children: ReactNode;
}

/** Every layout is this one tree with parts left out, so moving between layouts remounts none of the rest. */
export function Frame({ layout, banners, children }: FrameProps) {
  const hasNavigation = layout !== 'minimal' && layout !== 'bare';
  const area = layout === 'account' || layout === 'admin' ? layout : undefined;

  return (
    <div className={styles.frame}>
      <a href="#main" className={styles.skipLink}>
        Skip to content
      </a>
      {layout !== 'bare' && <Header hasNavigation={hasNavigation} />}
      <div className={styles.body}>
        {hasNavigation && <MainNavigation />}
        <div className={styles.column}>
          {banners}
          <ConsentPrompts />
          <div className={clsx(styles.content, area && styles.withSideMenu)}>
            {area && <SideMenu area={area} />}
            <main id="main" tabIndex={-1} className={styles.main}>
              {children}
            </main>
          </div>
          {hasNavigation && <Footer />}
        </div>
      </div>
    </div>
  );
}
