import * as z from 'zod';
import { requiredLine } from '../fields/name';

const MAX_STORY_LENGTH = 2000;

/** What a club says about itself on its public page. */
export const clubDetails = z.object({
  name: requiredLine("Please enter your club's name"),
  sport: requiredLine('Please choose your sport'),
  town: requiredLine('Please enter your town'),
  story: z
    .string()
    .trim()
    .max(MAX_STORY_LENGTH, `Please keep this to ${MAX_STORY_LENGTH} characters`),
});
export type ClubDetails = z.output<typeof clubDetails>;
