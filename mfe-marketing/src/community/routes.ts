import type { RouteDeclaration } from '@touchline/shared/router';
import { MessagesSquare } from 'lucide-react';

export default [
  {
    path: '/community',
    layout: 'public',
    access: 'public',
    title: 'Community',
    description: 'The latest posts from athletes and clubs across the UK, by hashtag.',
    page: './community-page',
    serverRendered: true,
    firstCalls: [
      { call: 'GET /posts/list', input: { hashtag: '?hashtag' } },
      { call: 'GET /posts/hashtags' },
    ],
    menus: [{ menu: 'main', label: 'Community', icon: MessagesSquare, order: 50 }],
  },
] satisfies RouteDeclaration[];
