import { Stack, Text } from '@touchline/shared/ui';
import { PostList } from '../posts/post-list';
import styles from './profile-posts.module.css';

export function ProfilePosts({ author }: { author: { id: number; name: string } }) {
  return (
    <Stack as="section" className={styles.posts}>
      <h2>Posts</h2>
      <PostList authorId={author.id} empty={<Text muted>{author.name} has not posted yet.</Text>} />
    </Stack>
  );
}
