/** The stock mods and the switches, as docs/mods.md words them. They share no code with systems/mods. */
import type { Traits } from '../../../systems/index.ts';
import { draw, livingNeighbors, mix, siteAhead, xyOf, type Model } from './state.ts';

const DECLARED = {
  'one-ring': { rules: { chance: 100 }, traits: {} },
  immunity: { rules: { immunity: 1 }, traits: { fevers: 0 } },
  'old-age': { rules: { lifespan: 100 }, traits: { age: 0 } },
};

export const hasMod = (model: Model, name: string) => (model.mods ?? []).includes(name);
export const isOff = (model: Model, name: string) => (model.off ?? []).includes(name);

/** The mods' traits that the run has, at the values given or else at their initial ones. */
export function withModTraits(model: Model, traits: Traits): Traits {
  const { fevers, age, ...rest } = traits;
  return {
    ...rest,
    ...(hasMod(model, 'immunity') && { fevers: fevers ?? 0 }),
    ...(hasMod(model, 'old-age') && { age: age ?? 0 }),
  } as Traits;
}

export function changeMods(model: Model, mods: readonly string[]): void {
  const rules = { ...model.rules };
  for (const [name, declared] of Object.entries(DECLARED)) {
    for (const [rule, initial] of Object.entries(declared.rules)) {
      if (mods.includes(name)) rules[rule] ??= initial;
      else delete rules[rule];
    }
  }
  Object.assign(model, { mods, rules });
  for (const [site, traits] of model.organisms) model.organisms.set(site, withModTraits(model, traits));
}

/** The first mod that keeps an organism out of the fever, if any does. */
export function exemptedBy(model: Model, site: number, crowded: boolean): string | undefined {
  const { infection, fevers, break: rest } = model.organisms.get(site)!;
  if (infection > 0 || rest > 0) return undefined;
  const catches = (direction: number) => {
    const neighbor = model.organisms.get(siteAhead(model, site, direction) ?? -1);
    const drawn = draw(model.opening.compassSeed, 0x4d4f4453, ...xyOf(model, site), model.generation);
    const random = Number(mix(BigInt(drawn) ^ BigInt(direction))) / 2 ** 32;
    return neighbor !== undefined && neighbor.infection > 0 && random * 100 < model.rules.chance;
  };
  return (model.mods ?? []).find((name) =>
    name === 'immunity'
      ? fevers >= model.rules.immunity
      : name === 'one-ring' && !crowded && ![0, 1, 2, 3, 4, 5, 6, 7].some(catches),
  );
}

export function isHermit(model: Model, site: number, count: number): boolean {
  return hasMod(model, 'hermits') && count === 0 && model.organisms.get(site)!.break > 0;
}

export function isQuarantined(model: Model, site: number, isMember: (site: number) => boolean): boolean {
  return hasMod(model, 'quarantine') && livingNeighbors(model, site).some(isMember);
}

/** Of an organism that has come through `commit`, or of a newborn. */
export function diesOfAge(model: Model, { age = 0 }: Partial<Traits>): boolean {
  return hasMod(model, 'old-age') && age + 1 >= model.rules.lifespan;
}

export function afterCommit(model: Model, organism: Traits): Traits {
  const counts = hasMod(model, 'immunity') && organism.infection === 1;
  return counts ? { ...organism, fevers: Math.min(255, organism.fevers + 1) } : organism;
}

export function afterTick(model: Model, organism: Traits, wasBlocked: boolean): Traits {
  return {
    ...organism,
    ...(hasMod(model, 'old-age') && { age: organism.age + 1 }),
    ...(hasMod(model, 'bounce') && wasBlocked && { heading: (organism.heading + 4) % 8 }),
  };
}
