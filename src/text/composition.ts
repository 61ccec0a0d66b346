import {
  birthCounts,
  namesOf,
  rulebookOf,
  survivalCounts,
  type Composition,
  type RulebookChoice,
  type Rules,
  type RuleValues,
} from '../../systems/index.ts';
import { ALL_OF, capitalized, counted, every, neighborCounts } from './names.ts';

type Loose = Partial<RulebookChoice> & Pick<Composition, 'rules'>;

/** The Step under a composition: four titled sentences, and one more for each mod. */
export function compositionText(composition: Loose): (readonly [title: string, sentence: string])[] {
  const { rules, off = [] } = composition;
  const { mods, systems, rules: declared } = rulebookOf(composition);
  const unless = (name: string, text: string): string =>
    off.includes(name) ? systems.find((system) => system.name === name)!.whenOff! : text;
  const moving =
    'Each body adds up its compasses and slides one site as a whole, unless it ties or is blocked.';
  const compasses = compassText(off.includes('tick') ? 0 : rules.interval);
  const ofMods = mods.map(({ name, description = 'It changes the rules.' }) => {
    const values = declared.filter(({ mod }) => mod === name).map((rule) => valueText(rules, rule.name));
    const idle = systems
      .filter(({ mod, isOff }) => mod === name && isOff)
      .map((system) => `${system.name} is off`);
    const notes = [...values, ...idle].join(', ');
    return [`Mod ${name}`, notes ? `${description} ${capitalized(notes)}.` : description] as const;
  });
  return [
    ['Freeze and infect', unless('infect', infectionText(rules))],
    ['Vote and move', off.includes('infect') ? 'With no bodies, nobody votes.' : unless('vote', moving)],
    ['Protection and break', protectionText(composition)],
    ['Life and compasses', `${lifeText(composition)}; ${compasses}.`],
    ...ofMods,
  ];
}

function infectionText({ threshold }: Rules): string {
  if (threshold === null)
    return 'Crowding starts no fever, though one that is running still spreads by contact.';
  const crowd = threshold === 0 ? 'Any organism' : `An organism with ${threshold} or more neighbors`;
  return `${crowd} gives its whole cluster the fever.`;
}

export function protectionText({ rules, off = [] }: Loose): string {
  if (off.includes('tick')) return 'Clocks stand, so no fever and no break ever ends.';
  const [ill, exposed] = [counted(rules.duration, 'Step'), counted(rules.break, 'Step')];
  if (off.includes('infect'))
    return `A running fever protects nobody, and is followed by a break of ${exposed}.`;
  return `A patient cannot die for ${ill}, then faces Life for ${exposed} before it can fall ill again.`;
}

export function lifeText({ rules, off = [] }: Loose): string {
  if (off.includes('life')) return 'Life is off, so it gives no birth and no death';
  const birth = neighborCounts(birthCounts(rules));
  const survival = neighborCounts(survivalCounts(rules));
  const survives = survival ? `an organism survives with ${survival}` : 'no organism survives';
  return `Outside bodies, ${survives}, and ${birth ? `one is born with ${birth}` : 'none is born'}`;
}

/** Why a run under this composition has jammed. */
export function jamText({ rules, off = [] }: Loose): string {
  if (off.includes('vote')) return 'Jammed: with vote off, no body can move.';
  if (off.includes('life') || !neighborCounts(birthCounts(rules)))
    return 'Jammed: the field is so full that bodies block each other.';
  return 'Jammed: fever keeps crowds alive while births go on, until no body has room to move.';
}

function compassText(interval: number): string {
  return interval === 0 ? 'compasses never turn' : `compasses turn ${every(interval)}`;
}

/** A whole composition on one line. */
export function rulesText(composition: Loose): string {
  const { rules } = composition;
  const values = rulebookOf(composition).rules.map(({ name }) => valueText(rules, name));
  return [rules.life, ...values, rulebookText(composition)].filter(Boolean).join(', ');
}

/** Such as "with A and B, without vote"; empty for the plain rules. */
export function rulebookText({ mods = [], off = [] }: Partial<RulebookChoice>): string {
  const lists = Object.entries({ with: namesOf(mods), without: off }).filter(([, names]) => names.length > 0);
  return lists.map(([word, names]) => `${word} ${ALL_OF.format(names)}`).join(', ');
}

function valueText(rules: RuleValues, name: string): string {
  return `${name} ${rules[name] ?? 'off'}`;
}
