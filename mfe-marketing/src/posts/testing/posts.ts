import { act } from '@testing-library/react';

export const aPost = (overrides) => ({
  id: 1,
  text: 'Three points',
  date: '2026-06-01T18:45:00.000Z',
  userName: 'Test Player',
  userIconUrl: null,
  profilePath: null,
  isFollowed: false,
  isFictional: false,
  canDelete: false,
  media: [],
  hashtags: [],
  link: null,
  reactions: { like: 0, fire: 0, trophy: 0 },
  myReaction: null,
  comments: 0,
  ...overrides,
});

export const pageOf = (list, nextCursor = null) => ({ list, nextCursor });

/** Stands in for IntersectionObserver, and gives a function that scrolls an element into view. */
export function fakeScrolling() {
  const watchers = new Set();
  window.IntersectionObserver = class {
    constructor(notify) {
      this.notify = notify;
    }
    observe(element) {
      watchers.add(Object.assign(this, { element }));
    }
    disconnect() {
      watchers.delete(this);
    }
  };
  return (element) =>
    act(async () => {
      for (const watcher of watchers) {
        if (watcher.element === element) watcher.notify([{ isIntersecting: true }]);
      }
    });
}
