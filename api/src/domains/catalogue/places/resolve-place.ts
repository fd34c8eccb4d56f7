import { Refusal, type Database } from '../../../kernel';
import { areaNamed } from './areas';
import { findDistrict } from './find-district';
import { allTowns, namesakesOf, suggestTowns, townsNamed, type Town } from './gazetteer';
import { distance, nearestTo, type Location } from './location';
import { districtEnding } from './postcode';
import { suggestPlaces } from './suggest-places';

export interface Place {
  label: string;
  /** A county or a nation, rather than a spot. */
  isArea: boolean;
  /** What tells a reader which place this is, where its label may not. */
  note: string | null;
  /** The labels of less likely places of the same name. */
  others: string[];
  /** Where it is: one spot, or each town of an area. */
  spots: Location[];
  /** As the crow flies, to an area's nearest town. From any town within it, that is zero. */
  milesFrom: (location: Location) => number;
}

const labelsOf = (towns: Town[]) => towns.map(({ label }) => label);
/** Labels hold commas of their own. */
const listed = (labels: string[]) => labels.join('; ');

function unknown(text: string, noun: string, similar: string[]) {
  const advice =
    similar.length > 0 ? `Did you mean ${listed(similar.slice(0, 3))}?` : 'Try the nearest town.';
  return new Refusal('invalid', `"${text}" is not a ${noun} that we know. ${advice}`);
}

/** The one town that the text names, or a refusal that says why there is none. */
export function resolveTown(text: string): Town {
  const towns = townsNamed(text);
  const [town] = towns;
  if (town && towns.length === 1) return town;
  if (town) {
    const labels = listed(labelsOf(towns));
    throw new Refusal('invalid', `"${text}" could be more than one place: ${labels}.`);
  }
  if (areaNamed(text)) {
    throw new Refusal('invalid', `"${text}" covers many towns. Enter the nearest one.`);
  }
  throw unknown(text, 'UK town', labelsOf(suggestTowns(text)));
}

const around = ({ label, location }: Pick<Town, 'label' | 'location'>): Place => ({
  label,
  isArea: false,
  note: null,
  others: [],
  spots: [location],
  milesFrom: (from) => distance(from, location),
});

const spotOf = ({ x, y }: Location) => `${x} ${y}`;

function inArea(label: string, towns: Town[]): Place {
  const spots = towns.map(({ location }) => location);
  const inside = new Set(spots.map(spotOf));
  return {
    label,
    isArea: true,
    note: null,
    others: labelsOf(namesakesOf(label)),
    spots,
    milesFrom: (from) =>
      inside.has(spotOf(from)) ? 0 : distance(from, nearestTo(from, towns).location),
  };
}

const ADDRESS_BREAK = /,|\s(?:in|-|–)\s/i;
const POSTCODE_AT_END = /[\s,]+[A-Z]{1,2}\d[A-Z\d]? ?(?:\d[A-Z]{2})?\s*$/i;

/** The place at the end of an address, as in `The Crown Hotel, Plymouth PL1 2AB`, or else all the text. */
function placePartOf(text: string): string {
  const parts = text.replace(POSTCODE_AT_END, '').split(ADDRESS_BREAK);
  const endings = parts.map((_, from) => parts.slice(from).join(',').trim());
  const towns = [text, ...endings].find((ending) => townsNamed(ending).length > 0);
  // A town in the wrong county is a mistake to point out, and not a search of that county.
  const startsWithTown = townsNamed(parts[0] ?? '').length > 0;
  return towns ?? (startsWithTown ? undefined : endings.find(areaNamed)) ?? text;
}

/** The likeliest place that a name or an address means, or a refusal that says why there is none. */
export async function resolvePlace(db: Database, text: string): Promise<Place> {
  const name = placePartOf(text);
  const [named] = townsNamed(name);

  const code = districtEnding(text);
  const location = code && (await findDistrict(db, code));
  if (code && location) {
    return named
      ? { ...around({ label: named.name, location }), note: code }
      : { ...around({ label: code, location }), note: nearestTo(location, allTowns()).name };
  }

  const area = areaNamed(name);
  if (area) return inArea(area.label, area.towns);
  if (!named)
    throw code ? unknown(text, 'postcode', []) : unknown(text, 'UK town', suggestPlaces(text));

  const town = resolveTown(name);
  const others = labelsOf(namesakesOf(name).filter((each) => each !== town));
  const needsCounty = others.length > 0 && town.county !== town.name;
  return { ...around(town), note: needsCounty ? town.county : null, others };
}
