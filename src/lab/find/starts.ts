import {
  DEFAULT_TRAITS,
  draw,
  turned,
  type Organism,
  type Rules,
  type Sense,
} from '../../../systems/index.ts';

const START_SALT = 0x46494e44;
const FILLED_PERCENT = 65;

/** A whole number below `limit`. */
type Roll = (limit: number) => number;

/** A search's start number `index`: one scrap of up to 5 × 5 sites, or two small ones, the second already ill. */
export function startAt(seed: number, index: number, rules: Rules): Organism[] {
  let rolls = 0;
  const roll: Roll = (limit) => draw(seed, START_SALT, rolls++, 0, index) % limit;
  const rollSense = (): Sense => (rules.interval === 0 || roll(2) === 0 ? 1 : -1);
  if (roll(2) === 0) return scrap(roll, rollSense, 5);

  const [dx, dy] = [3 + roll(4), roll(6)];
  const infection = rules.threshold === null ? 0 : roll(rules.duration);
  const second = scrap(roll, rollSense, 3).map((one) => ({
    ...one,
    x: one.x + dx,
    y: one.y + dy,
    infection,
  }));
  return [...scrap(roll, rollSense, 3), ...second];
}

/** Random compasses mostly cancel, so some scraps get compasses that agree, or nearly. */
function scrap(roll: Roll, rollSense: () => Sense, widest: number): Organism[] {
  const [width, height] = [2 + roll(widest - 1), 2 + roll(widest - 1)];
  const [heading, spread, sense, oneSense] = [roll(8), [1, 3, 8, 8][roll(4)], rollSense(), roll(4) === 0];
  const organisms: Organism[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (roll(100) >= FILLED_PERCENT) continue;
      const compass = { heading: turned(heading, roll(spread)), sense: oneSense ? sense : rollSense() };
      organisms.push({ x, y, ...DEFAULT_TRAITS, ...compass });
    }
  }
  return organisms;
}
