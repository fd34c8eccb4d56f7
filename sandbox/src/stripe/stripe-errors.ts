/** Stripe answers 404 to an unknown id in the path, and 400 to one in a parameter. */
export const missing = (id: string, param?: string) =>
  Object.assign(new Error(`No such object: '${id}'`), {
    statusCode: param ? 400 : 404,
    code: 'resource_missing',
    param,
  });

export const refused = (code: string | undefined, message: string, statusCode = 400) =>
  Object.assign(new Error(message), { statusCode, code });

export const declined = () => refused('card_declined', 'Your card was declined.', 402);

/** The record with an id, which came in the path unless `param` is given. */
export function byId<Found extends { id: string }>(records: Found[], id: string, param?: string) {
  const found = records.find((each) => each.id === id);
  if (found) return found;
  throw missing(id, param);
}
