import { Liquid } from 'liquidjs';
import { LRUCache } from 'lru-cache';

/** No tag that loops, assigns or reads a file, so the work is bounded by the template's length. */
export const TAGS = ['if', 'unless', 'case', 'comment', 'raw'];
export const FILTERS = ['upcase', 'downcase', 'capitalize', 'default', 'truncate', 'join'];

/** The Liquid that hosts may write. It gives plain text. */
export const liquid = new Liquid({
  strictVariables: true,
  strictFilters: true,
  lenientIf: true,
  ownPropertyOnly: true,
  templates: {},
  // A range, such as `(1..1000000000)`, is an expression rather than a tag.
  memoryLimit: 100_000,
});

function keepOnly(registry: object, allowed: string[]) {
  for (const name of Object.keys(registry)) {
    if (!allowed.includes(name)) Reflect.deleteProperty(registry, name);
  }
}
keepOnly(liquid.tags, TAGS);
keepOnly(liquid.filters, FILTERS);

/** A mail to a thousand people reads the same few sources for each, inside one transaction. */
function remembered<Result extends object>(read: (source: string) => Result) {
  const cache = new LRUCache<string, Result>({ max: 500, memoMethod: read });
  return (source: string) => cache.memo(source);
}

const parse = remembered((source) => liquid.parse(source));

export const fill = (source: string, variables: object) =>
  String(liquid.renderSync(parse(source), variables)).trim();

/** The names of the variables that a template reads. */
export const variablesIn = remembered<readonly string[]>((source) =>
  liquid.globalVariablesSync(source),
);
