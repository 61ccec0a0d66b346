/**
 * Runs every survivor's clocks. A fever counts down and, as it ends, starts the break; otherwise a break
 * counts down. Every `interval` Steps a compass turns one place in its sense. Newborns wait for the next Step.
 *
 * Reads Sense. Writes Infection, Clocks and Heading, for a quad of four entities at a time.
 */
import { entityQuads, type Organisms } from './world/organisms.ts';
import { byQuad, countDown, countUp, equal, inEach, turnHeadings, where } from './world/quads.ts';
import type { World } from './world/world.ts';

export function tick({ organisms, rules }: World): void {
  runFevers(organisms, rules.break);
  runCompasses(organisms, rules.interval);
}

function runFevers(organisms: Organisms, fullBreak: number): void {
  const feverLeft = byQuad(organisms.Infection.left);
  const breakLeft = byQuad(organisms.Clocks.break);
  const quads = entityQuads(organisms);
  for (let at = 0; at < quads.length; at++) {
    const quad = quads[at];
    const feverEnds = equal(feverLeft[quad], inEach(1));
    feverLeft[quad] = countDown(feverLeft[quad]);
    breakLeft[quad] = countDown(breakLeft[quad]) | where(feverEnds, fullBreak);
  }
}

function runCompasses(organisms: Organisms, interval: number): void {
  const turn = byQuad(organisms.Clocks.turn);
  const newborn = byQuad(organisms.Clocks.newborn);
  const heading = byQuad(organisms.Heading.value);
  const sense = byQuad(organisms.Sense.value);
  const turning = inEach(interval > 0 ? 1 : 0);
  const quads = entityQuads(organisms);
  for (let at = 0; at < quads.length; at++) {
    const quad = quads[at];
    const elapsed = countUp(turn[quad], turning & ~newborn[quad]);
    const due = turning & equal(elapsed, inEach(interval));
    turn[quad] = elapsed ^ where(due, interval);
    heading[quad] = turnHeadings(heading[quad], sense[quad], due);
    newborn[quad] = 0;
  }
}
