import type { CallOutput } from '@touchline/shared/contracts';

export type PostPage = CallOutput<'GET /posts/list'>;
export type Post = PostPage['list'][number];
export type PostComment = CallOutput<'POST /comments/create'>;

export const hashtagPath = (hashtag: string) => `/community?hashtag=${encodeURIComponent(hashtag)}`;
