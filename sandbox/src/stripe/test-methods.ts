/** What becomes of a charge. A `processing` one fails some days later. */
export type Outcome = 'succeeded' | 'disputed' | 'processing' | 'declined' | 'needs-approval';

const always = (outcome: Outcome) => ({ type: 'card', onSession: outcome, offSession: outcome });

/** The test payment methods that the stand-in knows, by Stripe's names for them. */
export const TEST_METHODS = {
  /** Like most UK cards, it is excused 3-D Secure only when a charge is declared off-session. */
  pm_card_authenticationRequiredOnSetup: { ...always('succeeded'), onSession: 'needs-approval' },
  pm_card_visa: always('succeeded'),
  pm_card_authenticationRequired: always('needs-approval'),
  pm_card_chargeCustomerFail: always('declined'),
  pm_card_createDispute: always('disputed'),
  pm_bacsDebit_insufficientFunds: { ...always('processing'), type: 'bacs_debit' },
} satisfies Record<string, { type: string; onSession: Outcome; offSession: Outcome }>;

export type TestMethod = keyof typeof TEST_METHODS;

/** The cards that the hosted pages offer. */
export const CARDS = [
  { value: 'works', label: 'A card that works', method: 'pm_card_authenticationRequiredOnSetup' },
  { value: 'fails', label: 'A card that is declined', method: 'pm_card_chargeCustomerFail' },
  {
    value: 'asks',
    label: 'A card that always needs 3-D Secure',
    method: 'pm_card_authenticationRequired',
  },
  { value: 'disputed', label: 'A card whose holder disputes it', method: 'pm_card_createDispute' },
] as const;

export const CHOICES = [
  ...CARDS,
  { value: 'bacs', label: 'A Direct Debit that bounces', method: 'pm_bacsDebit_insufficientFunds' },
] as const;
