import { createHash } from 'node:crypto';

/** Choices that look random and are the same on every run for the same seed. */
export function diceFor(seed: string) {
  let rolls = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed} ${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) =>
    least + Math.floor(fraction() * (most - least + 1));

  return {
    between,
    chance: (probability: number) => fraction() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    /** This many different items. */
    some<Item>(items: readonly Item[], count: number): Item[] {
      const left = [...items];
      return Array.from({ length: count }, () =>
        left.splice(between(0, left.length - 1), 1),
      ).flat();
    },
  };
}

export type Dice = ReturnType<typeof diceFor>;
