import { calls } from '@touchline/shared/contracts/calls';
import type { Contract } from '@touchline/shared/contracts/contract';
import { fieldsOf, type Field } from '@touchline/shared/contracts/releases/fields-of';
import type { Manifest } from '@touchline/shared/contracts/releases/manifest';
import { labelOf } from '@touchline/shared/contracts/releases/release-map';

type Named = Record<string, string[]>;

const contracts = new Map<string, Contract>(Object.entries(calls));

/** Every release asks about every call, while it holds the registry's lock. */
const knownFields = new Map<Contract, Record<'input' | 'output', Map<string, Field>>>();

function fieldsOfCall(contract: Contract) {
  const fields = knownFields.get(contract) ?? {
    input: fieldsOf(contract.input, 'input'),
    output: fieldsOf(contract.output, 'output'),
  };
  knownFields.set(contract, fields);
  return fields;
}

/** A kind is a JSON type, or one value as JSON. */
function typeOf(kind: string): string {
  if (kind.startsWith('"')) return 'string';
  if (kind === 'true' || kind === 'false') return 'boolean';
  return Number.isNaN(Number(kind)) ? kind : 'number';
}

const admits = (kinds: string[], kind: string) =>
  kind === 'any' || kinds.some((each) => [kind, typeOf(kind), 'any'].includes(each));

function inputProblems(sent: Named, taken: Map<string, Field>): string[] {
  const isMissing = (path: string) => {
    const parent = path.replace(/\.?[^.]+$/, '');
    return !(path in sent) && (parent === '' || parent in sent);
  };
  return [
    ...Object.entries(sent).flatMap(([path, kinds]) => {
      const field = taken.get(path);
      if (!field) return `sends ${path}, which this server ignores`;
      const refused = kinds.filter((kind) => !admits(field.kinds, kind));
      return refused.map((kind) => `sends ${path} as ${kind}, which this server refuses`);
    }),
    ...[...taken]
      .filter(([path, { isRequired }]) => isRequired && isMissing(path))
      .map(([path]) => `leaves out ${path}, which this server requires`),
  ];
}

/** A value that is new to an enumeration is no problem: an app must already expect those. */
function outputProblems(read: Named, given: Map<string, Field>): string[] {
  return Object.entries(read).flatMap(([path, kinds]) => {
    const field = given.get(path);
    if (!field) return `reads ${path}, which this server does not give`;
    const unexpected = field.kinds.map(typeOf).filter((type) => !admits(kinds.map(typeOf), type));
    return unexpected.map(
      (type) => `does not expect ${path} to be ${type}, as this server gives it`,
    );
  });
}

/** The calls that a version makes, and the fields of them that it names, which this server cannot honour. */
export function callProblems(manifest: Manifest): string[] {
  const { calls: names, shapes = {} } = manifest.needs;
  return names.flatMap((name) => {
    const [contract, shape] = [contracts.get(name), shapes[name]];
    const start = `${labelOf(manifest)} calls ${name}`;
    if (!contract) return `${start}, which this server lacks. Deploy the API first.`;
    if (!shape) return [];
    const { input, output } = fieldsOfCall(contract);
    return [...inputProblems(shape.input, input), ...outputProblems(shape.output, output)].map(
      (problem) => `${start} and ${problem}. Deploy the API first, or rebuild on its contracts.`,
    );
  });
}
