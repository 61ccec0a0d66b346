/** A line of help on all that a mod may use, for completion and for the Help tab. */
import {
  EAST,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
  type Calls,
} from '../../../../systems/index.ts';

/** What follows the name, and what it does. */
export type Help = readonly [signature: string, text: string];

const heading = (name: string, value: number): Help => ['', `The heading ${name}, which is ${value}.`];
const FIELD_TIME = 'Before freeze or after commit.';
const LIFE_TIME = 'After life, before commit.';

export const CALL_HELP: Record<keyof Calls, Help> = {
  living: ['(world)', 'Every organism, in reading order.'],
  neighborsOf: ['(world, x, y)', 'A list of the organisms on the eight sites around.'],
  neighborAt: ['(world, x, y, direction)', 'The organism on the next site that way, or null.'],
  entityAt: ['(world, x, y)', 'The organism on a site, or null.'],
  isAlive: ['(world, entity)', 'Whether it is still alive.'],
  random: ['(world, x, y, n = 0)', 'From 0 up to 1, and the same in every replay. Another n draws again.'],
  kill: ['(world, entity, reason)', `Removes an organism. ${FIELD_TIME}`],
  spawn: [
    '(world, x, y, traits, reason)',
    `Makes an organism on an empty site, with traits such as { heading: EAST }, and gives it. ${FIELD_TIME}`,
  ],
  move: ['(world, entity, x, y, reason)', `Moves an organism to an empty site. ${FIELD_TIME}`],
  countAt: ['(world, x, y)', 'The neighbors that a site had when the Step began. After freeze.'],
  exempt: [
    '(world, entity, reason)',
    'Keeps it out of every fever for this Step. After freeze, before infect.',
  ],
  bodyOf: ['(world, entity)', "Its body's size, votes, direction and outcome, or null. After infect."],
  steer: [
    '(world, entity, direction, reason)',
    'Sends its body that way; null rests. After vote, before arbitrate.',
  ],
  comingBirths: ['(world)', `The sites where Life will give birth, each as [x, y]. ${LIFE_TIME}`],
  spare: ['(world, entity, reason)', `Saves it from death by Life. ${LIFE_TIME}`],
  preventBirth: ['(world, x, y, reason)', `Stops a birth by Life. ${LIFE_TIME}`],
  journalOf: [
    '(world)',
    "This Step so far, as a list of { event: 'born', 'moved' or 'died', site: [x, y], to }. After commit.",
  ],
  turned: ['(heading, places)', 'A heading, turned clockwise by eighths.'],
  DX: ['[heading]', "A heading's step to the east: −1, 0 or 1."],
  DY: ['[heading]', "A heading's step to the south: −1, 0 or 1."],
  defineMod: [
    '({ name, components, rules, systems })',
    'Makes the mod, which the file exports as its default.',
  ],
  NORTH: heading('north', NORTH),
  NORTH_EAST: heading('north-east', NORTH_EAST),
  EAST: heading('east', EAST),
  SOUTH_EAST: heading('south-east', SOUTH_EAST),
  SOUTH: heading('south', SOUTH),
  SOUTH_WEST: heading('south-west', SOUTH_WEST),
  WEST: heading('west', WEST),
  NORTH_WEST: heading('north-west', NORTH_WEST),
};

export const WORLD_HELP: Record<string, string> = {
  components: "The game's components and the mod's. Each field is an array by entity.",
  rules: "The game's rules and the mod's, as they are tuned.",
  generation: 'The number of Steps taken. It rises in commit.',
  edges: "'torus' or 'bounded'.",
  'field.size': 'The number of sites along a side.',
  mods: "The names of the run's mods.",
  off: 'The names of the systems that are switched off.',
};

export const COLUMN_HELP: Record<string, string> = {
  'Position.x': 'Its column, from the west.',
  'Position.y': 'Its row, from the north.',
  'Heading.value': 'Where its compass points, from 0 to 7.',
  'Sense.value': 'The way that its compass turns: 1 or −1.',
  'Clocks.turn': 'Steps since its compass last turned.',
  'Clocks.break': 'Steps left of its break.',
  'Infection.left': 'Steps left of its fever; 0 if it is healthy.',
};
