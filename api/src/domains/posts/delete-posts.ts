import { eq, type SQL } from 'drizzle-orm';
import {
  audit,
  discardFiles,
  emit,
  found,
  publicPagesChanged,
  Refusal,
  route,
  type Context,
} from '../../kernel';
import { mayDeletePost } from './may-delete';
import { posts } from './tables';

/** Deletes posts with their files, which no foreign key would take along. */
export async function deletePosts(context: Context, which: SQL): Promise<void> {
  const deleted = await context.db.delete(posts).where(which).returning({ media: posts.media });
  await emit(context, publicPagesChanged, null);
  await discardFiles(
    context,
    deleted.flatMap(({ media }) => media.map(({ fileId }) => fileId)),
  );
}

export const deletePost = route('DELETE /posts/delete', {
  access: 'signed-in',
  handle: ({ input: { id }, caller }, context) =>
    context.db.transaction(async (db) => {
      const post = found(await db.select().from(posts).where(eq(posts.id, id)), 'post');
      if (!mayDeletePost(caller, post)) {
        throw new Refusal('forbidden', 'You can delete only your own posts.');
      }
      await deletePosts(context, eq(posts.id, id));
      await audit(context, 'post.deleted', caller, {
        subjectId: post.userId,
        tenantId: post.tenantId,
      });
    }),
});
