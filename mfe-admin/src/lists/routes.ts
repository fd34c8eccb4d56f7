import type { RouteDeclaration } from '@touchline/shared/router';
import { Coins, Globe, Heart, Tags, Trophy } from 'lucide-react';

const LISTS = [
  ['product-categories', 'Product Categories', Tags],
  ['sports', 'Sports', Trophy],
  ['interests', 'Interests', Heart],
  ['countries', 'Countries', Globe],
  ['currencies', 'Currencies', Coins],
] as const;

export default LISTS.map(([name, title, icon], index): RouteDeclaration => ({
  path: `/admin/${name}`,
  layout: 'admin',
  access: 'host',
  title,
  page: `./${name}-page`,
  menus: [{ menu: 'admin', label: title, icon, order: 20 + index }],
}));
