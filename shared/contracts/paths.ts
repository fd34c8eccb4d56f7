// The pages that are linked to from outside their own app: by another app, a mail or the API.
// Use `import * as paths`, so that an app bundles only those it names. A route declares its pattern
// with the same function that makes its links: `paths.athlete(':handle')`.

// shell
export const logout = '/auth/logout';

// mfe-marketing
export const home = '/';
export const feed = '/feed';
export const findTalent = '/find-talent';
export const talentInSport = (sport: string) => `/talent/${sport}`;
export const talentInTown = (sport: string, town: string) => `/talent/${sport}/${town}`;
export const athlete = (handle: string) => `/athletes/${handle}`;
export const club = (guid: string) => `/clubs/${guid}`;
export const support = '/support';
export const terms = '/terms';
export const privacy = '/privacy';

// mfe-auth
export const login = '/login';
export const accountLogin = '/account/login';
export const secondStep = '/two-step';
export const googleReturn = '/auth/google';
export const signup = '/signup';
export const clubSignup = '/signup-charity';
export const businessSignup = '/brand-signup';
export const buyerSignup = '/buyer-signup';
export const activation = (key: string) => `/activate/${key}`;
export const confirmEmail = (key: string) => `/account/confirm-email/${key}`;
export const forgottenPassword = '/forgotten-password';
export const resetPassword = (key: string) => `/reset-password/${key}`;

// mfe-onboarding
export const onboarding = '/onboarding';
export const clubSetup = '/club-setup';
export const partnership = '/partnership';

// mfe-account
export const dashboard = '/dashboard';
export const personalDetails = '/account/personal-details';
export const twoStepSettings = '/account/two-step';
export const profile = '/account/profile';
export const profileEditor = '/account/profile/edit';
export const profileAnalytics = '/account/profile/analytics';
export const myClub = '/account/club';
export const organisation = '/account/organisation';
export const payments = '/account/organisation/payments';
export const dataPrivacy = '/data-privacy';
export const unsubscribe = (key: string) => `/unsubscribe/${key}`;

// mfe-users
export const users = '/users';
export const invitation = (key: string) => `/invitation/${key}`;
export const squad = '/squad';
export const squadBookings = '/squad/bookings';
export const joinClub = (key: string) => `/join-club/${key}`;
export const joinSquad = (key: string) => `/join-squad/${key}`;

// mfe-bookings
export const newEnquiry = '/enquiry';
export const enquiries = '/enquiries';
export const enquiry = (guid: string) => `/enquiries/${guid}`;
export const availability = '/enquiries/availability';
export const earnings = '/earnings';
export const payouts = '/account/payouts';
export const payLink = (key: string) => `/pay/${key}`;
export const newRequest = '/request';
export const requests = '/requests';
export const request = (guid: string) => `/requests/${guid}`;
export const squadRequests = '/requests/squad';
export const squadRequest = (guid: string) => `/requests/squad/${guid}`;
export const opportunities = '/opportunities';
export const opportunity = (guid: string) => `/opportunities/${guid}`;
export const quote = (guid: string) => `/quotes/${guid}`;
export const sharedQuote = (key: string) => `/shared-quote/${key}`;

// mfe-admin
export const admin = '/admin';
export const adminPerson = (id: number | ':id') => `/admin/people/${id}`;
export const adminModeration = '/admin/moderation';
export const adminDisputes = '/admin/moderation/disputes';
export const adminRequests = '/admin/moderation/requests';
export const adminPayments = '/admin/payments';
export const adminReleases = '/admin/releases';
export const adminAppHealth = (app: string) => `/admin/releases/${app}`;
