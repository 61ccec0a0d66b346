import type { About } from './about.ts';
import { rewrite, sitesOf } from './grid/site-sets.ts';
import { drawCompasses } from './world/births.ts';
import { refreshIndex, rememberPositions } from './world/direct-changes.ts';
import { noteNewborns } from './world/entities.ts';
import { keepAsEvidence } from './world/evidence.ts';
import { moveBodies } from './world/moves.ts';
import { replaceOrganisms, writeOnSites } from './world/organisms.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

commit.about = {
  name: 'commit',
  rule:
    'Infections, moves, deaths and births take effect together, and the marks of the plan are kept ' +
    'as the evidence.',
  reads: [
    'infected',
    'members',
    'bodies',
    'bodies.direction',
    'outcomes',
    'arrivals',
    'deaths',
    'births',
    'rules',
  ],
  writes: [
    'Position',
    'Heading',
    'Sense',
    'Clocks',
    'Infection',
    'newborn',
    'draws',
    'evidence',
    'generation',
  ],
} satisfies About;

export function commit(world: World): void {
  const { rules, plan } = world;
  refreshIndex(world);
  beginSystem(plan, 'commit');
  const { active, scratch } = plan;
  const { members, infected, deaths, births } = plan.marks;
  const [list, otherList] = scratch.lists;

  // Only new patients get the duration: a running clock is never refreshed.
  const patients = rewrite(scratch.patients, active).from(members).except(infected).listInto(list);
  writeOnSites(world, patients, world.components.Infection.left, rules.duration);

  moveBodies(world);

  const dead = sitesOf(deaths, active).listInto(list);
  const born = sitesOf(births, active).listInto(otherList);
  keepAsEvidence(world);
  world.generation++;

  replaceOrganisms(world, dead, born, (newborns) => {
    drawCompasses(world, born, newborns);
    noteNewborns(world, newborns);
    rememberPositions(world);
  });
}
