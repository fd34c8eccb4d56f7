import { screen, waitFor } from '@testing-library/react';
import { fakeApi, renderPage, signIn } from '@touchline/shared/testing';
import { LaunchChecklist } from './launch-checklist';

test('leads to each step, and goes once the last is done', async () => {
  let [isTried, isMade] = [false, false];
  const link = { label: 'Edit the terms', path: '/admin/settings?section=legal' };
  signIn({ isHost: 'true' });
  fakeApi({
    'GET /launch/checklist': () => ({
      steps: [
        { id: 'terms', title: 'Terms', isDone: isTried, notes: [], link },
        { id: 'services', title: 'Services', isDone: isTried, notes: [], isService: true },
        {
          id: 'backup',
          title: 'Backup',
          isDone: isMade,
          notes: [],
          declaration: { label: 'We use pg_dump', isMade },
        },
      ],
    }),
    'POST /launch/tryServices': () => ((isTried = true), null),
    'POST /launch/declare': (input) => ((isMade = input.isMade), null),
  });
  const user = renderPage(<LaunchChecklist />);

  expect(await screen.findByRole('link', { name: link.label })).toHaveAttribute('href', link.path);
  await user.click(screen.getByRole('button', { name: 'Try the services' }));
  expect(await screen.findByText(/2 of 3 done/)).toBeVisible();
  await user.click(screen.getByLabelText('We use pg_dump'));
  await waitFor(() => expect(screen.queryByText('Before you launch')).toBeNull());
});
