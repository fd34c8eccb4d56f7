/** The host's reports, in the order of their tabs. Those with one `tab` are shown together. */
export const REPORTS = {
  signups: {
    tab: 'Signups',
    title: 'Signups',
    chart: 'timeline',
    about:
      'New organisations by kind, and new people, invited colleagues included. Deleted accounts are not counted.',
  },
  subscriptions: {
    tab: 'Subscriptions',
    title: 'Trials and Subscriptions',
    chart: 'timeline',
    about:
      "Players' trials, and the subscriptions of players and clubs. A trial has converted once the player has subscribed or has a club's seat.",
  },
  funnel: {
    tab: 'Funnel',
    title: 'Enquiry Funnel',
    chart: 'funnel',
    about:
      'How far the enquiries sent on these days have come since. An offer on a request is one, already answered.',
  },
  requests: {
    tab: 'Funnel',
    title: 'Request Funnel',
    chart: 'funnel',
    about: 'How far the requests for offers made on these days have come since.',
  },
  replies: {
    tab: 'Replies',
    title: 'Reply Time',
    chart: 'timeline',
    about:
      "From an enquiry to the player's first answer or message. The times count only those that were answered, and offers on requests are left out.",
  },
  fees: {
    tab: 'Fees',
    title: 'Fees',
    chart: 'timeline',
    about: 'The bookings completed on these days. Fees leave out travel costs and VAT.',
  },
  clubs: {
    tab: 'Clubs',
    title: 'Club Shares',
    chart: 'ranking',
    about: "What each club earned from its players' bookings that were completed on these days.",
  },
  searches: {
    tab: 'Searches',
    title: 'Empty Searches',
    chart: 'ranking',
    about: 'Searches for a player that found nobody, by place and sport: where to recruit next.',
  },
} as const;
export type ReportName = keyof typeof REPORTS;

/** The most days that a report covers. */
export const MAX_REPORT_DAYS = 3660;
/** The most rows of a ranking that a screen is sent. Its CSV has them all. */
export const RANKING_ROWS = 50;
/** What a figure measures. */
export const UNITS = ['count', 'pence', 'percent', 'minutes'] as const;
export type Unit = (typeof UNITS)[number];
