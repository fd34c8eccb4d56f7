export const TALENT_OPTIONS = {
  sports: [
    { slug: 'golf', name: 'Golf' },
    { slug: 'rugby-league', name: 'Rugby League' },
  ],
  sportFamilies: [{ slug: 'rugby', name: 'Rugby, any code' }],
  interests: [{ slug: 'cars', name: 'Cars' }],
  topics: [
    { id: 1, slug: 'social-media-posts', name: 'Social Media Posts', isRemote: true },
    { id: 2, slug: 'appearances', name: 'Appearances', isRemote: false },
  ],
};

/** A player's card and profile, as the talent calls give them. */
export const anAthlete = (overrides) => ({
  id: 7,
  handle: 'ash_demo',
  name: 'Ash Demo',
  subTitle: 'Rugby League · Former',
  playerNumber: 9,
  teamName: 'Aire Otters',
  clubLogoUrl: null,
  sportsTypeLogo: 'rugby-league',
  backgroundImageUrl: null,
  town: 'York',
  isVerified: false,
  isFictional: false,
  sport: { slug: 'rugby-league', name: 'Rugby League' },
  career: 'former',
  team: 'Aire Otters',
  story: null,
  interests: [],
  socialLinks: {},
  socialFollowing: null,
  travelMiles: 50,
  rates: [
    {
      topicId: 2,
      topic: 'Appearances',
      isRemote: false,
      hourlyPence: 100_00,
      minimumPence: 250_00,
    },
  ],
  club: null,
  ...overrides,
});
