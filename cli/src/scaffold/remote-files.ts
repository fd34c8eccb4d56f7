/** A new remote's source, by path. */
export function remoteFiles(app: string): Record<string, string> {
  const name = app.replace(/^mfe-/, '');
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const title = words.join(' ');
  const component = `${words.join('')}Page`;

  return {
    [`src/${name}/routes.ts`]: `import type { RouteDeclaration } from '@touchline/shared/router';
import { Flag } from 'lucide-react';

export default [
  {
    path: '/${name}',
    layout: 'public',
    access: 'public',
    title: '${title}',
    page: './${name}-page',
    // To have the server draw it for visitors, add: serverRendered: true
    menus: [{ menu: 'main', label: '${title}', icon: Flag, order: 55 }],
  },
] satisfies RouteDeclaration[];
`,

    [`src/${name}/${name}-page.tsx`]: `import { useUser } from '@touchline/shared/session';
import { Page } from '@touchline/shared/ui';
import styles from './${name}-page.module.css';

export default function ${component}() {
  const user = useUser();
  return (
    <Page title="${title}">
      <p className={styles.greeting}>Hello, {user?.firstName ?? 'visitor'}.</p>
    </Page>
  );
}
`,

    [`src/${name}/${name}-page.module.css`]: `.greeting {
  color: var(--color-muted);
  font-size: var(--text-20);
}
`,

    [`src/${name}/${name}-page.test.tsx`]: `import { screen } from '@testing-library/react';
import { renderPage, signIn } from '@touchline/shared/testing';
import ${component} from './${name}-page';

test('greets the person who is signed in', () => {
  signIn({ firstName: 'Test' });
  renderPage(<${component} />);

  expect(screen.getByRole('heading', { name: '${title}' })).toBeVisible();
  expect(screen.getByText('Hello, Test.')).toBeVisible();
});
`,
  };
}
