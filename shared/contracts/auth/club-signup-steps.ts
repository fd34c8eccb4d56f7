/** The steps of a club's signup. The first is in one remote and the rest in another. */
export const CLUB_SIGNUP_STEPS = [
  'Create Account',
  'Charity/Organization Details',
  'Grow Audience',
];
