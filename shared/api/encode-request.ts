type Fields = Record<string, unknown>;

function* entriesOf(fields: Fields): Generator<[string, string]> {
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) {
      if (item === null || item === undefined) continue;
      yield [name, typeof item === 'string' ? item : JSON.stringify(item)];
    }
  }
}

/** Skips null values, and repeats the name for each item of a list. */
export function toQueryString(fields: Fields): URLSearchParams {
  return new URLSearchParams([...entriesOf(fields)]);
}

/** Fields follow the query-string rules, and come first so that a server can stream the files. */
export function toMultipart(fields: Fields, files: Blob[]): FormData {
  const form = new FormData();
  for (const [name, value] of entriesOf(fields)) form.append(name, value);
  for (const file of files) form.append('file', file);
  return form;
}
