import { arrayOverlaps, eq, like, sql } from 'drizzle-orm';
import type { Database } from '../../../kernel';
import { closestSpellings, deletionVariants, wordsOf, type Options } from '../../catalogue';
import { FILLER, proseWord, KIND_WORDS } from '../searchable-text';
import { listedWords } from '../tables';
import { topicsNamedIn } from './topics-named-in';

const MOST_TERMS = 8;
const SHORTEST_PREFIX = 2;
const MOST_COMPLETIONS = 50;

/** One word of a search's text, and the words that it is taken to stand for. */
export interface Term {
  typed: string;
  words: string[];
}

/** The words of a search that say something. If all are filler, as in `players`, none is left. */
export const typedWords = (text: string | null) =>
  [...new Set(wordsOf(text ?? ''))].filter((word) => !FILLER.has(word)).slice(0, MOST_TERMS);

/** A story that mentions rugby does not make a rugby player, so these words do not search prose. */
const sportWordsOf = ({ sports }: Options) =>
  new Set(sports.flatMap(({ name, family }) => wordsOf(family || name)));

const wordsIn = (rows: { word: string }[]) => rows.map(({ word }) => word);

async function readTerm(db: Database, typed: string, isSport: boolean): Promise<Term> {
  if (typed.length < SHORTEST_PREFIX || KIND_WORDS.has(typed)) return { typed, words: [typed] };
  const { word, skeletons } = listedWords;
  const vocabulary = () => db.select({ word }).from(listedWords);

  // Byte order is the index's order, so the first few are found without sorting the rest.
  const completions = await vocabulary()
    .where(like(word, `${typed}%`))
    .orderBy(sql`${word} using ~<~`)
    .limit(MOST_COMPLETIONS);
  const meanings = isSport ? [typed] : [typed, proseWord(typed)];
  if (completions.length > 0) return { typed, words: [...meanings, ...wordsIn(completions)] };

  // A plural begins no listed word, and the story's word alone would miss every position and name.
  const mayBeProse = !isSport && !typed.endsWith('s');
  if (mayBeProse && (await db.$count(listedWords, eq(word, proseWord(typed)))) > 0) {
    return { typed, words: meanings };
  }
  const similar = await vocabulary().where(arrayOverlaps(skeletons, deletionVariants(typed)));
  return { typed, words: [...meanings, ...closestSpellings(typed, wordsIn(similar))] };
}

/**
 * What a search's text asks for, or null if nothing. Each word that names no topic matches the
 * listed words that start with it. If none does, it matches the closest spellings.
 */
export async function readText(db: Database, options: Options, text: string | null) {
  const typed = typedWords(text);
  if (typed.length === 0) return null;
  const { topics, rest } = topicsNamedIn(typed, options);
  const sportWords = sportWordsOf(options);
  const terms = await Promise.all(rest.map((word) => readTerm(db, word, sportWords.has(word))));
  return { typed, topics, terms };
}
