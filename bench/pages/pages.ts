import type { Way } from './open-ways';

export interface Page {
  name: string;
  path: string;
  /** Its main content, as an XPath, which unlike a CSS selector can name a heading's text. */
  content: string;
  /** The most that a load may take, as a multiple of another way's. */
  targets: [way: Way, baseline: Way, atMost: number][];
  /** A button, and what appears once a press of it has worked. */
  press?: { button: string; effect: string };
  /** A link into another remote. */
  next?: { path: string; content: string };
  login?: string;
}

const DRAWN: Page['targets'] = [
  ['shipped', 'no script', 1.15],
  ['shipped', 'in the browser', 0.55],
  ['shipped', 'single bundle', 0.65],
];

/** What federation costs a page that the browser draws. */
const FEDERATED: Page['targets'] = [
  ['shipped', 'single bundle', 1.2],
  ['shipped', 'default federation', 0.75],
  ['50 remotes', 'shipped', 1.05],
];

export const PAGES: Page[] = [
  {
    name: 'home',
    path: '/',
    content: '//main//h1',
    targets: [...DRAWN, ['50 remotes', 'shipped', 1.05]],
    press: {
      button: '//button[@aria-label="Pause the changing word"]',
      effect: '//button[@aria-label="Play the changing word"]',
    },
    next: { path: '/login', content: '//main//h1[.="Player Login"]' },
  },
  {
    name: 'search',
    path: '/find-talent',
    content: '//main//a[starts-with(@href, "/athletes/")]',
    targets: DRAWN,
    press: {
      button: '//button[starts-with(@aria-label, "Shortlist")]',
      effect: '//section[@aria-label="Shortlist"]',
    },
    next: { path: '/enquiry', content: '//main//textarea' },
  },
  {
    name: 'profile',
    path: '/athletes/jordan_demo',
    content: '//main//h1[contains(., "Jordan")]',
    targets: DRAWN,
    press: { button: '//button[.="Share"]', effect: '//button[contains(., " cop")]' },
  },
  {
    name: 'account',
    path: '/account',
    content: '//main//label[.="First Name"]',
    targets: FEDERATED,
    login: 'player@demo.test',
  },
];

export const DRAWN_PATHS = PAGES.filter(({ login }) => !login).map(({ path }) => path);
