/** Stripe names each field, such as `individual.dob.day`. The first pattern that fits says what it is. */
const WORDS: [RegExp, string][] = [
  [/^external_account$/, 'A UK bank account'],
  [/^tos_acceptance\./, "Agreement to Stripe's terms"],
  [/^business_type$/, 'Whether you are an individual, a company or a non-profit'],
  [/^business_profile\./, 'A description of what you do'],
  [/^company\.verification\./, 'A document that shows your organisation exists'],
  [/^(directors|owners|executives)\.|_provided$/, 'Who runs and owns your organisation'],
  [/^company\./, "Your organisation's registered details"],
  [/\.verification\.additional_document$/, 'Proof of address'],
  [/\.verification\./, 'Photo ID, such as a passport or driving licence'],
  [/\.(first|last)_name$/, 'Your legal name'],
  [/\.dob\./, 'Your date of birth'],
  [/\.address\./, 'Your home address'],
  [/\.(email|phone)$/, 'Your contact details'],
];

const OTHER = 'Further details, which Stripe will explain';

export function describeRequirements(fields: string[]): string[] {
  const described = fields.map((field) => WORDS.find(([pattern]) => pattern.test(field))?.[1]);
  return [...new Set(described.map((words) => words ?? OTHER))];
}
