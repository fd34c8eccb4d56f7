import { screen, waitFor, within } from '@testing-library/react';
import { TenantType, UserRole } from '@touchline/shared/contracts';
import {
  aTenant,
  aToken,
  fakeApi,
  inputsOf,
  refusal,
  renderPage,
  signIn,
} from '@touchline/shared/testing';
import JoinClubPage from './join-club-page';
import JoinSquadPage from './join-squad-page';
import SquadPage from './squad-page';

const button = (name) => screen.findByRole('button', { name });
const signInToClub = (overrides) =>
  signIn({ currentTenant: aTenant({ tenantAccountType: TenantType.Club, ...overrides }) });

describe('the squad', () => {
  const member = { email: null, option: null, paidByClub: false, handle: null, stepsLeft: [] };
  const list = [
    {
      ...member,
      id: 1,
      name: 'Ann Lee',
      status: 'Joined',
      option: 1,
      paidByClub: true,
      handle: 'ann',
    },
    { ...member, id: 2, name: 'Bo Ray', status: 'Joined', option: 2, stepsLeft: ['rate'] },
    { ...member, id: 3, name: 'Cy Fox', status: 'Expired' },
    { ...member, id: 4, name: 'Di Orr', status: 'Named', option: 3 },
  ];
  beforeEach(() =>
    fakeApi({
      'GET /clubs/getSquad': ({ status }) => ({
        list,
        matchingIds: status ? [3, 70] : [1, 2, 3, 4, 70],
        totalCount: 5,
        option: 1,
        counts: { joined: 2, invited: 0, seats: 1 },
      }),
      'POST /clubs/resendInvitations': { changed: 1 },
      'POST /clubs/resendInvitation': null,
      'POST /clubs/confirmPlayer': null,
      'POST /clubs/removePlayer': null,
    }),
  );

  test("shows each player's progress and share, with no actions for a standard user", async () => {
    signInToClub({ userRole: UserRole.User });
    renderPage(<SquadPage />);
    expect(await screen.findByRole('row', { name: 'Ann Lee Live @ann 20% You pay' })).toBeVisible();
    expect(screen.getByRole('row', { name: /Bo Ray/ })).toHaveTextContent(
      /Still needs: rate.*Yet to agree to 20%/,
    );
    expect(screen.queryByRole('button')).toBeNull();
  });

  test('lets an administrator resend, confirm and remove', async () => {
    signInToClub();
    const user = renderPage(<SquadPage />);
    await user.click(await button('Resend to Cy Fox'));
    expect(await screen.findByText('New link sent')).toBeVisible();
    await user.click(await button('Confirm Di Orr'));
    await user.click(await button('Remove Bo Ray'));
    await user.click(await button('Yes, remove'));

    await waitFor(() => expect(inputsOf('POST /clubs/removePlayer')).toEqual([{ id: 2 }]));
    expect(inputsOf('POST /clubs/resendInvitation')).toEqual([{ id: 3 }]);
    expect(inputsOf('POST /clubs/confirmPlayer')).toEqual([{ id: 4 }]);
  });

  test('changes the selected players of every page, but none whom a filter hides', async () => {
    signInToClub();
    const user = renderPage(<SquadPage />);
    await user.click(await screen.findByLabelText('Select all 5'));
    await user.selectOptions(screen.getByLabelText('Status'), 'Link expired');
    await screen.findByText('2 selected');
    await user.click(await button('Resend'));
    await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Resend' }));

    expect(await screen.findByText('New links sent to 1 player.')).toBeVisible();
    expect(screen.getByText(/1 skipped/)).toBeVisible();
    expect(inputsOf('POST /clubs/resendInvitations')).toEqual([{ ids: [3, 70] }]);
  });
});

describe('a squad link', () => {
  const club = { guid: 'g', name: 'Test Rovers', town: 'Leeds', option: 2 };
  const invitation = { id: 7, club, firstName: 'Ann', lastName: 'Lee', email: 'a+b@club.test' };
  const open = (answer = invitation) => {
    fakeApi({ 'GET /clubs/getInvitation': answer, 'POST /clubs/acceptInvitation': null });
    return renderPage(<JoinSquadPage />, { url: '/join-squad/k1', path: '/join-squad/:key' });
  };

  test('leads a visitor to a prefilled signup, and remembers the way back', async () => {
    const user = open();
    await user.click(await screen.findByRole('link', { name: 'Create my player account' }));
    expect(location.search).toBe('?firstName=Ann&lastName=Lee&email=a%2Bb%40club.test');
    expect(sessionStorage.getItem('rememberedPath')).toBe('/join-squad/k1');
  });

  test('asks a signed-in player for consent', async () => {
    signIn();
    const user = open();
    await user.click(await button('Agree to 7.5% and join'));
    await waitFor(() => expect(location.pathname).toBe('/account/club'));
    expect(inputsOf('POST /clubs/acceptInvitation')).toEqual([{ id: 7, key: 'k1', option: 2 }]);
  });

  test('cannot be answered from a club account', async () => {
    signInToClub();
    open();
    expect(await screen.findByRole('alert')).toHaveTextContent("not a player's account");
  });

  test('offers a player who is in another organisation the switch to their own', async () => {
    const player = aTenant();
    const currentTenant = aTenant({ id: 2, tenantAccountType: TenantType.Club });
    signIn({ currentTenant, tenants: [player, currentTenant] });
    fakeApi({ 'POST /auth/switchTenant': { jwtToken: aToken() } });
    const user = open();
    await user.click(await button('Switch to my player account'));

    expect(await button('Agree to 7.5% and join')).toBeVisible();
    expect(inputsOf('POST /auth/switchTenant')).toEqual([{ id: player.id }]);
  });

  test('says why it no longer works', async () => {
    open(refusal('This squad link has expired.'));
    expect(await screen.findByRole('alert')).toHaveTextContent('This squad link has expired.');
  });
});

describe('a join link', () => {
  const plan = { annualPricePence: 12_000, trialDays: 30 };
  const offer = { guid: 'g', name: 'Test Rovers', town: 'Leeds', option: 2, plan };
  const open = () => {
    fakeApi({ 'GET /clubs/getJoinOffer': offer, 'POST /clubs/askToJoin': null });
    return renderPage(<JoinClubPage />, { url: '/join-club/k1', path: '/join-club/:key' });
  };

  test('tells a visitor the price, and leads through signup back to itself', async () => {
    const user = open();
    expect(await screen.findByText(/£120 a year after a 30-day free trial/)).toBeVisible();
    await user.click(screen.getByRole('link', { name: 'Create my player account' }));
    expect(sessionStorage.getItem('rememberedPath')).toBe('/join-club/k1');
  });

  test('takes the consent of a signed-in player', async () => {
    signIn();
    await open().click(await button('Agree to 7.5% and ask to join'));
    await waitFor(() => expect(location.pathname).toBe('/account/club'));
    expect(inputsOf('POST /clubs/askToJoin')).toEqual([{ key: 'k1', option: 2 }]);
  });
});
