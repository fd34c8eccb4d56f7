/** What is said when a signup with Google finds an account, and signs in to that. */
export const ACCOUNT_EXISTS = 'Account already exists, logging in...';
