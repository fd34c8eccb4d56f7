import { HERO_WORD } from '@touchline/shared/contracts';
import { useBrowserValue } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';

const { endings, intervalMs } = HERO_WORD;

/** The hero word's ending. It cycles until paused, and starts paused under reduced motion. */
export function useHeroEnding() {
  const [changes, setChanges] = useState(0);
  const prefersStillness = useBrowserValue(
    () => matchMedia('(prefers-reduced-motion: reduce)').matches,
    false,
  );
  const [choice, setPaused] = useState<boolean>();
  const isPaused = choice ?? prefersStillness;

  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => setChanges((count) => count + 1), intervalMs);
    return () => clearInterval(timer);
  }, [isPaused]);

  return {
    ending: endings[changes % endings.length],
    hasChanged: changes > 0,
    isPaused,
    togglePaused: () => setPaused(!isPaused),
  };
}
