import { defineMail } from '../core';

const NOT_YOU = 'If you did not ask for this, you can ignore this email.';
const link = { firstName: 'Sam', key: 'example' };

export const codeMail = defineMail({
  subject: '{{ code }} is your {{ siteName }} verification code',
  heading: '{% if forSignup %}Verify your email address{% else %}Your login code{% endif %}',
  paragraphs: [
    'Enter this code in the browser where you asked for it. It lasts {{ minutes }} minutes.',
  ],
  code: '{{ code }}',
  footnote: `Never share this code. ${NOT_YOU}`,
  example: { code: '482913', minutes: 10, forSignup: true },
});

export const alreadyRegisteredMail = defineMail({
  subject: 'You already have a {{ siteName }} account',
  heading: 'You already have an account',
  paragraphs: [
    'Hello {{ firstName }},',
    'Someone asked to sign up with this address, but it already has an account, so there is no code to enter. Log in instead. You can reset your password there, or have a login code emailed to you.',
  ],
  action: { label: 'Log in', path: '/login' },
  footnote: NOT_YOU,
  example: { firstName: 'Sam' },
});

export const welcomeMail = defineMail({
  subject: 'Welcome to {{ siteName }}',
  heading: 'Welcome, {{ firstName }}',
  paragraphs: ['Your account is ready. Your dashboard shows what to do next.'],
  action: { label: 'Open your dashboard', path: '/dashboard' },
  example: { firstName: 'Sam' },
});

export const activationMail = defineMail({
  subject: 'Activate your {{ siteName }} account',
  heading: 'Activate your account',
  paragraphs: [
    'Hello {{ firstName }},',
    'Confirm that this is your address, and you can log in. The link lasts {{ days }} days.',
  ],
  action: { label: 'Activate account', path: '/activate/{{ key }}' },
  footnote: 'If you were not expecting this, do not use the link.',
  example: { ...link, days: 7 },
});

export const confirmationMail = defineMail({
  subject: 'Confirm your email address for {{ siteName }}',
  heading: 'Confirm your email address',
  paragraphs: [
    'Hello {{ firstName }},',
    'Once you confirm this address, you will log in with it and our emails will come here. The link lasts {{ days }} days.',
  ],
  action: { label: 'Confirm address', path: '/account/confirm-email/{{ key }}' },
  footnote: NOT_YOU,
  example: { ...link, days: 7 },
});

export const addressChangedMail = defineMail({
  subject: 'Your {{ siteName }} email address has changed',
  heading: 'Your email address has changed',
  paragraphs: ['Hello {{ firstName }},', 'Your account now uses {{ email }}.'],
  footnote: 'If you did not ask for this, write to us at once.',
  example: { firstName: 'Sam', email: 'sam@example.com' },
});

export const resetMail = defineMail({
  subject: 'Reset your {{ siteName }} password',
  heading: 'Reset your password',
  paragraphs: [
    'Hello {{ firstName }},',
    'Choose a new password with this link. It works once, and lasts {{ minutes }} minutes.',
  ],
  action: { label: 'Choose a new password', path: '/reset-password/{{ key }}' },
  footnote: `${NOT_YOU} Your password has not changed.`,
  example: { ...link, minutes: 60 },
});

export const passwordChangedMail = defineMail({
  subject: 'Your {{ siteName }} password has changed',
  heading: 'Your password has changed',
  paragraphs: [
    'Hello {{ firstName }},',
    'Your password was just changed, and your other devices were signed out. If that was not you, reset it now.',
  ],
  action: { label: 'Reset password', path: '/forgotten-password' },
  example: { firstName: 'Sam' },
});
