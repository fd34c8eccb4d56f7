import { screen } from '@testing-library/react';
import { configure, renderPage } from '@touchline/shared/testing';
import PrivacyPage from './privacy-page';
import TermsPage from './terms-page';

it.each([
  ['Terms of Service', TermsPage],
  ['Privacy Policy', PrivacyPage],
])("%s says that it is a draft, and gives the site's own address", (name, Page) => {
  configure({ supportEmailAddress: 'help@example.com' });
  renderPage(<Page />);

  expect(screen.getByRole('heading', { name, level: 1 })).toBeVisible();
  expect(screen.getByRole('status')).toHaveTextContent('This is a draft');
  expect(screen.getByRole('link', { name: 'help@example.com' }).href).toBe(
    'mailto:help@example.com',
  );
});
