import type { PublicReply } from '@touchline/shared/contracts/rendering/page-data';
import type { Context } from '../../kernel';
import { getAsVisitor } from '../rendering';
import { within } from './within';

/** A visitor's replies to those of a page's first calls that come in time. The browser makes the rest. */
export async function firstReplies(context: Context, requests: string[]) {
  const replies: Record<string, PublicReply> = {};
  const calls = requests.map(async (request) => {
    const reply = await getAsVisitor(context, request);
    if (reply.httpStatus < 500) replies[request] = reply;
  });
  await within(context.settings.RENDER_WAIT_MS, Promise.allSettled(calls));
  return { ...replies };
}
