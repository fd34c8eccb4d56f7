import * as paths from '@touchline/shared/contracts/paths';
import type { RouteDeclaration } from '@touchline/shared/router';
import { Newspaper } from 'lucide-react';

export default [
  {
    path: paths.feed,
    layout: 'public',
    access: 'public',
    title: 'Feed',
    description: 'News from athletes and clubs, with those you follow first.',
    page: './feed-page',
    firstCalls: [{ call: 'GET /posts/feed' }, { call: 'GET /posts/hashtags' }],
    menus: [{ menu: 'settings', label: 'Feed', icon: Newspaper, order: 5 }],
  },
] satisfies RouteDeclaration[];
