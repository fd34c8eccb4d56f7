export const ATHLETE_FILTERS = [
  ...['q', 'sport', 'career', 'category', 'topic', 'interest'],
  ...['place', 'miles', 'date', 'hours', 'budget', 'sort', 'page'],
] as const;

export const TEAM_FILTERS = ['q', 'sport', 'place', 'miles', 'page'] as const;
