import { waitFor } from '@testing-library/react';
import { renderPage } from '@touchline/shared/testing';
import GoogleReturnPage from './google-return-page';

const show = () => renderPage(<GoogleReturnPage />, { url: '/auth/google?code=c&state=s' });

test('the answer goes back to the page that asked, and stays out of its address', async () => {
  sessionStorage.setItem('googleSignIn', JSON.stringify({ from: '/invitation/key' }));
  show();

  await waitFor(() => expect(location.pathname + location.search).toBe('/invitation/key'));
  expect(JSON.parse(sessionStorage.getItem('googleSignIn')).answer).toBe('?code=c&state=s');
});

test('an answer that this tab never asked for is dropped', async () => {
  show();

  await waitFor(() => expect(location.pathname).toBe('/login'));
  expect(sessionStorage).toHaveLength(0);
});
