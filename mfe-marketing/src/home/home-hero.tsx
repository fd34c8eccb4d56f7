import { HERO_WORD } from '@touchline/shared/contracts';
import * as paths from '@touchline/shared/contracts/paths';
import { ButtonLink, IconButton, VisuallyHidden } from '@touchline/shared/ui';
import { Pause, Play, Search } from 'lucide-react';
import { Hero } from '../marketing/hero';
import { FeaturedAthletes } from './featured-athletes';
import styles from './home-hero.module.css';
import { useHeroEnding } from './use-hero-ending';

const EVERY_WORD = HERO_WORD.endings.map((ending) => HERO_WORD.prefix + ending).join(', ');

export function HomeHero() {
  const { ending, hasChanged, isPaused, togglePaused } = useHeroEnding();
  return (
    <Hero
      ground="pitch"
      eyebrow="The UK’s athlete marketplace"
      title={
        <>
          <VisuallyHidden>{EVERY_WORD}.</VisuallyHidden>
          <span className={styles.word} aria-hidden>
            {HERO_WORD.prefix}
            <em key={ending} className={hasChanged ? styles.rising : undefined}>
              {ending}
            </em>
          </span>{' '}
          <span className={styles.strapline}>Powered by athletes</span>
        </>
      }
      lead="Find current and former players near you, see their rates up front, and put a sporting name behind your business."
      actions={
        <ButtonLink to={paths.findTalent} variant="volt" size="large" icon={Search}>
          Search Elite Athlete
        </ButtonLink>
      }
    >
      <FeaturedAthletes />
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Play the changing word' : 'Pause the changing word'}
        className={styles.pause}
        onClick={togglePaused}
      />
    </Hero>
  );
}
