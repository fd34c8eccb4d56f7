import { Refusal, type Database } from '../../kernel';
import { wordsOf } from './places/spelling';
import { slugOf } from './slugs';
import { interests, sports } from './tables';
import { loadTopics } from './topics';

/** The enabled topics, and every sport and interest, since profiles keep those that are disabled. */
export async function loadOptions(db: Database) {
  const [allSports, allInterests, topics] = await Promise.all([
    db.select().from(sports).orderBy(sports.order),
    db.select().from(interests).orderBy(interests.order),
    loadTopics(db),
  ]);
  const families = new Map(allSports.map(({ family }) => [slugOf(family), family]));
  families.delete('');

  return {
    sports: allSports.map((sport) => ({ ...sport, covers: [sport.slug] })),
    sportFamilies: [...families].map(([slug, family]) => ({
      slug,
      family,
      name: `${family}, any code`,
      covers: allSports.filter((sport) => slugOf(sport.family) === slug).map((sport) => sport.slug),
    })),
    interests: allInterests,
    topics: topics.filter(({ enabled }) => enabled),
    disabledTopics: topics.filter(({ enabled }) => !enabled),
  };
}

export type Options = Awaited<ReturnType<typeof loadOptions>>;

interface Choice {
  slug: string;
  name: string;
  id?: number;
  keywords?: string;
}

const findExact = <Each extends Choice>(choices: Each[], text: string) =>
  choices.find(({ slug, id }) => slug === slugOf(text) || String(id) === text);

const stemsOf = (text: string) => wordsOf(text).map((word) => word.replace(/s$/, ''));

/**
 * The choice that some text means: its slug, name or id, or words that fit it alone, as
 * `appearance` fits Appearances. Anything else is refused, with what would do.
 */
export function choose<Each extends Choice>(noun: string, choices: Each[], text: string): Each {
  const exact = findExact(choices, text);
  if (exact) return exact;

  const stems = stemsOf(text);
  const fitting = choices.filter(({ name, keywords = '' }) => {
    const own = stemsOf(`${name} ${keywords}`);
    return stems.length > 0 && stems.every((stem) => own.includes(stem));
  });
  const [first] = fitting;
  if (first && fitting.length === 1) return first;

  const fault = first ? `could be more than one ${noun}` : `is not a known ${noun}`;
  const names = (first ? fitting : choices).map(({ name }) => name).join(', ');
  throw new Refusal('invalid', `"${text}" ${fault}. Choose from: ${names}.`);
}

/** The topic that a search asks for. Links outlive a topic, so a disabled one means any. */
export const chooseTopic = ({ topics, disabledTopics }: Options, text: string) =>
  findExact(disabledTopics, text) ? null : choose('topic', topics, text);
