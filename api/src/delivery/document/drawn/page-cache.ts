import { SECOND } from '@touchline/shared/contracts';
import { LRUCache } from 'lru-cache';
import { MEGABYTE, type Context } from '../../../kernel';

/**
 * Each kind of address has a share of the cache and of the renderer that no other can take. `fixed`
 * is a route with no parameter, `named` is one such as a profile, and `varied` is whatever a visitor
 * can make up: an address with a query string, or one that has no page.
 */
const KINDS = ['fixed', 'named', 'varied'] as const;
export type AddressKind = (typeof KINDS)[number];

const DRAWN_AT_ONCE = 8;
/** What an entry takes besides its document, so that failures are bounded too. */
const ENTRY_BYTES = 1000;

/** Keeps what was made for a key briefly, and has visitors who come together wait for one making. */
export function createPageCache<Entry extends { bytes: number }>({ clock, settings }: Context) {
  const shareOf = () => ({
    making: new Map<string, Promise<Entry>>(),
    made: new LRUCache<string, { entry: Entry; until: Date }>({
      maxSize: Math.floor((settings.RENDER_CACHE_MB * MEGABYTE) / KINDS.length),
      // The site's clock decides what is fresh. This only frees the memory.
      ttl: (settings.RENDER_CACHE_SECONDS + 1) * SECOND,
      ttlAutopurge: true,
      sizeCalculation: ({ entry }) => entry.bytes + ENTRY_BYTES,
    }),
  });
  const shares = { fixed: shareOf(), named: shareOf(), varied: shareOf() };

  let lastStamp: string | undefined;

  return {
    /** Frees the memory of what was made under any other stamp. No key can lead to it again. */
    follow(stamp: string): void {
      if (stamp !== lastStamp) for (const kind of KINDS) shares[kind].made.clear();
      lastStamp = stamp;
    },

    find(kind: AddressKind, key: string): Entry | undefined {
      const found = shares[kind].made.get(key);
      return found && found.until > clock.now() ? found.entry : undefined;
    },

    /** Gives nothing when this kind has its fill of pages being made. */
    make(
      kind: AddressKind,
      key: string,
      make: () => Promise<Entry>,
      isKept: (entry: Entry) => boolean,
    ) {
      const { making, made } = shares[kind];
      if (making.has(key) || making.size >= DRAWN_AT_ONCE) return making.get(key);

      const until = clock.after(settings.RENDER_CACHE_SECONDS * SECOND);
      const promise = make()
        .then((entry) => {
          if (isKept(entry)) made.set(key, { entry, until });
          return entry;
        })
        .finally(() => making.delete(key));
      making.set(key, promise);
      return promise;
    },
  };
}
