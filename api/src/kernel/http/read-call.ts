import type { Contract } from '@touchline/shared/contracts/contract';
import { fieldDecoder } from '@touchline/shared/contracts/field-decoder';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import type { Upload } from '../route';
import { validate } from '../validate';
import { REQUEST_LIMITS } from './limits';
import { spool } from './spool';

/** Makes the function that reads a request's input and files, and holds them to the contract. */
export function callReader(contract: Contract) {
  // Most calls take JSON and never need one, and making them all would slow every start.
  let decoder: ReturnType<typeof fieldDecoder> | undefined;
  const decode = (fields: object) => (decoder ??= fieldDecoder(contract.input))(fields);
  const parse = (raw: unknown) => {
    checkStorable(raw, []);
    return validate(contract.input, raw);
  };

  return async (request: FastifyRequest): Promise<{ input: unknown; files: Upload[] }> => {
    if (request.method !== 'POST') {
      return { input: parse(decode(request.query as object)), files: [] };
    }
    if (!request.isMultipart()) return { input: parse(request.body ?? {}), files: [] };
    if (!contract.files) throw new Refusal('invalid', 'This call takes JSON, and no files.');

    const { fields, files } = await readMultipart(request).catch((error: unknown) => {
      const { statusCode, syscall } = error as { statusCode?: number; syscall?: string };
      if (error instanceof Refusal || statusCode || syscall) throw error;
      throw new Refusal('invalid', 'The upload is incomplete or badly formed.');
    });
    return { input: parse(decode(fields)), files };
  };
}

export const fileTooLarge = (maxBytes: number) =>
  new Refusal('too-large', `File exceeds max size of ${maxBytes} bytes`);

async function readMultipart(request: FastifyRequest) {
  const { fileBytes, bodyBytes } = REQUEST_LIMITS;
  if (Number(request.headers['content-length']) > fileBytes + bodyBytes) {
    throw fileTooLarge(fileBytes);
  }

  const fields = new Map<string, unknown>();
  const files: Upload[] = [];
  let received = 0;
  for await (const part of request.parts()) {
    if (part.type === 'file') {
      const { path, size } = await spool(request, part.file);
      received += size;
      if (part.file.truncated || received > fileBytes) throw fileTooLarge(fileBytes);
      files.push({ name: part.filename.replaceAll('\0', ''), path, size });
    } else if (part.valueTruncated) {
      throw new Refusal('too-large', `${part.fieldname} is too long.`);
    } else {
      const earlier = fields.get(part.fieldname);
      fields.set(part.fieldname, earlier === undefined ? part.value : [earlier, part.value].flat());
    }
  }
  return { fields: Object.fromEntries(fields), files };
}

/** PostgreSQL cannot store a NUL character, or half of a surrogate pair. */
function checkStorable(value: unknown, path: string[]): void {
  const refuse = (fault: string) => new Refusal('invalid', `${path.join('.')} ${fault}.`);
  if (path.length > REQUEST_LIMITS.nesting) throw refuse('is nested too deeply');
  if (typeof value === 'string' && /[\0\p{Surrogate}]/u.test(value)) {
    throw refuse('contains a character that cannot be stored');
  }
  if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) checkStorable(item, [...path, key]);
  }
}
