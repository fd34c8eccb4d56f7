import { HERO_WORD } from '@touchline/shared/contracts';
import { useBrowserValue } from '@touchline/shared/ui';
import { useEffect, useState } from 'react';

const { endings, intervalMs } = HERO_WORD;

/** The hero word's ending. It cycles until paused, and starts paused under reduced motion. */
export function useHeroEnding() {
  const [index, setIndex] = useState(0);
  const prefersStillness = useBrowserValue(
    () => matchMedia('(prefers-reduced-motion: reduce)').matches,
    false,
  );
  const [choice, setPaused] = useState<boolean>();
  const isPaused = choice ?? prefersStillness;

  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => setIndex((shown) => (shown + 1) % endings.length), intervalMs);
    return () => clearInterval(timer);
  }, [isPaused]);

  return { ending: endings[index], isPaused, togglePaused: () => setPaused(!isPaused) };
}
