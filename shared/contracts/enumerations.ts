type ValueOf<Enumeration> = Enumeration[keyof Enumeration];

/** The outcome that every reply carries. */
export const ResponseStatus = {
  Unknown: 0,
  Ok: 1,
  Warning: 2,
  Error: 3,
  Redirect: 4,
  Unauthorized: 5,
} as const;
export type ResponseStatus = ValueOf<typeof ResponseStatus>;

/** The kind of organisation. A player's own organisation is an Individual. */
export const TenantType = { Unknown: 0, Club: 1, Individual: 2, Company: 3 } as const;
export type TenantType = ValueOf<typeof TenantType>;

/** A person's role in one organisation. `User` is 0, so never test a role for truthiness. */
export const UserRole = { User: 0, Administrator: 1 } as const;
export type UserRole = ValueOf<typeof UserRole>;

/** Each role as screens and mail name it. */
export const USER_ROLE_LABELS: Record<UserRole, string> = {
  0: 'Standard User',
  1: 'Administrator',
};

/** Where an invitation stands. */
export const InvitationStatus = {
  Pending: 'Pending',
  Accepted: 'Accepted',
  Declined: 'Declined',
  Expired: 'Expired',
} as const;
export type InvitationStatus = ValueOf<typeof InvitationStatus>;

/** Where a person's picture comes from. */
export const AvatarType = {
  Initials: 'Initials',
  Gravatar: 'Gravatar',
  Stored: 'Stored',
  Url: 'Url',
} as const;
export type AvatarType = ValueOf<typeof AvatarType>;

/** How a person signs in. */
export const LoginProvider = { Email: 'Email', Google: 'Google' } as const;
export type LoginProvider = ValueOf<typeof LoginProvider>;
