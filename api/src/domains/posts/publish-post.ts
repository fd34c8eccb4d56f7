import { MediaPreset } from '@touchline/shared/contracts/media/presets';
import { mayPost } from '@touchline/shared/contracts/posts/post-rules';
import { hashtagsIn } from '@touchline/shared/contracts/posts/post-text';
import {
  claimFile,
  emit,
  only,
  publicPagesChanged,
  Refusal,
  route,
  type Database,
} from '../../kernel';
import { describePosts } from './describe-posts';
import { postHashtags, posts, type Attachment, type Post } from './tables';

const PRESETS = [MediaPreset.PostImage, MediaPreset.PostVideo];

/** Stores a post and files it under its hashtags. Call it inside a transaction. */
export async function insertPost(db: Database, values: typeof posts.$inferInsert): Promise<Post> {
  const post = only(await db.insert(posts).values(values).returning());
  const tags = hashtagsIn(post.text).map((hashtag) => ({ hashtag, postId: post.id }));
  if (tags.length > 0) await db.insert(postHashtags).values(tags);
  return post;
}

export const publishPost = route('POST /posts/create', {
  access: 'signed-in',
  rateLimit: 'POST',
  handle({ input, caller }, context) {
    const { user, tenant } = caller;
    if (!mayPost(tenant.tenantAccountType, user.isHost)) {
      throw new Refusal('forbidden', 'Only players and clubs can post.');
    }
    return context.db.transaction(async (db) => {
      const media: Attachment[] = [];
      for (const { fileId, description } of input.media) {
        const { id, preset } = await claimFile(context, caller, PRESETS, fileId);
        const type = preset === MediaPreset.PostVideo ? 'video' : 'image';
        media.push({ fileId: id, type, description });
      }
      const post = await insertPost(db, {
        ...input,
        media,
        tenantId: tenant.id,
        userId: user.id,
        createdAt: context.clock.now(),
      });
      await emit(context, publicPagesChanged, null);
      return only(await describePosts(context, caller, [post]));
    });
  },
});
