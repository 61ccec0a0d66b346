import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { findEvents, listKinds } from '../../src/history/event-search.ts';
import { EVENT_KINDS } from '../../src/history/events.ts';
import { findSources } from '../../src/history/fever-sources.ts';
import { finish, ReplayCache } from '../../src/history/replay-cache.ts';
import { Run } from '../../src/history/run.ts';
import { followLife } from '../../src/history/story.ts';
import { FeverAges } from '../../src/session/fever-ages.ts';
import { siteAt, type Edit, type Setup } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups } from '../support/arbitraries.ts';
import { Witness } from '../support/witness.ts';

const SIZES = [3, 5, 9, 12];
const steps = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 5 }), weight: 12 }, fc.constant(70));
const scripts = fc.array(fc.oneof(steps, looseEdits(SIZES)), { minLength: 4, maxLength: 12 });
const choices = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
/** All records, a handful of them, or only the last one and no keyframes. */
const budgets = fc.constantFrom(undefined, { records: 20_000, keyframes: 1e6 }, { records: 0, keyframes: 0 });

function play(setup: Setup, script: (number | Edit)[]) {
  const run = new Run({ scenario: scenarioOf(setup) });
  const witness = new Witness(setup);
  for (const turn of script) {
    if (typeof turn === 'number') {
      run.seek(run.generation + turn);
      for (let taken = 0; taken < turn; taken++) witness.step();
    } else {
      const edit = fitEdit(witness.model, turn);
      run.edit(edit);
      witness.edit(edit);
    }
  }
  witness.seen.push(witness.look());
  return { run, witness, end: run.generation };
}

/** It has played another ending of the log first, none of which may show in an answer. */
function usedCache(run: Run, choice: number, budget?: { records: number; keyframes: number }): ReplayCache {
  const cache = new ReplayCache(run.branch, budget);
  const kept = 1 + (choice % run.entries.length);
  const generation = run.entries[kept - 1].generation + (choice % 3);
  cache.changeLog(kept, [{ generation, edit: { wipe: [0, 0, 2, 3] } }]);
  finish(cache.at(run.generation + 2));
  cache.changeLog(kept, run.entries.slice(kept));
  return cache;
}

function expectMet(met: Set<string>, wanted: string): void {
  expect(wanted.split(',').filter((name) => !met.has(name))).toEqual([]);
}

test('a life, asked about at any moment of it, is what the plain model saw', () => {
  const met = new Set<string>();
  const property = fc.property(setups(SIZES), scripts, choices, budgets, (setup, script, picks, budget) => {
    const { run, witness, end } = play(setup, script);
    const cache = usedCache(run, picks[0], budget);
    const { lives } = witness;
    for (const pick of lives.length > 0 ? picks : []) {
      const { born, birth, path, conditions, diesByLife } = lives[pick % lives.length];
      const age = pick % path.length;
      const death = born + path.length > end ? null : diesByLife ? 'life' : 'edit';
      const life = finish(followLife(cache, { generation: born + age, point: path[age] }, end));
      expect(life).toEqual({ from: born, path, conditions, birth, death });
      for (const name of [`born of ${birth}`, `ended by ${death}`, ...conditions]) met.add(name);
      if (path.some(([x], at) => at > 0 && Math.abs(x - path[at - 1][0]) === run.world.field.size - 1))
        met.add('seam');
    }
  });
  fc.assert(property, runs(150));
  expectMet(met, 'born of opening,born of life,born of edit,ended by life,ended by edit,ended by null,seam');
  expectMet(met, 'healthy,ill,break,density,contact,outbreak,edit,opening');
});

test('the sources of a fever, and when each of them fell ill, are what the plain model saw', () => {
  const met = new Set<string>();
  const property = fc.property(setups(SIZES), scripts, choices, budgets, (setup, script, picks, budget) => {
    const { run, witness } = play(setup, script);
    const cache = usedCache(run, picks[0], budget);
    const all = witness.fevers.flatMap(({ sources }, generation) =>
      sources.map((one) => ({ generation, one })),
    );
    for (const pick of all.length > 0 ? picks : []) {
      const { generation, one } = all[pick % all.length];
      const [point, { carriers, ...rest }] = one;
      const { sites, sitesThen, ...answer } = finish(findSources(cache, generation, point));
      const withSites = ({ start, count, ...group }) => ({
        ...group,
        sites: sites.slice(start, start + count),
        sitesThen: sitesThen.slice(start, start + count),
      });
      const found = { ...answer, carriers: answer.carriers.map(withSites) };
      expect(found).toEqual({ ...rest, carriers: expect.arrayContaining(carriers) });
      expect(found.carriers.map((group) => group.generation)).toEqual(
        carriers.map((group) => group.generation).sort((a, b) => a - b),
      );
      met.add(['no carrier', 'one group'][carriers.length] ?? 'several groups');
      for (const { cause } of carriers) met.add(cause);
    }
  });
  fc.assert(property, runs(150));
  expectMet(met, 'no carrier,one group,several groups,step,edit,opening');
});

test('marks and jumps, anywhere or for one organism, find the events that the plain model saw', () => {
  const met = new Set<string>();
  const property = fc.property(setups(SIZES), scripts, choices, budgets, (setup, script, picks, budget) => {
    const { run, witness, end } = play(setup, script);
    const cache = usedCache(run, picks[0], budget);
    const { seen, lives } = witness;
    const kinds = finish(listKinds(cache, 0, end + 1));
    expect(kinds.map((bits) => EVENT_KINDS.filter((_, place) => (bits >> place) & 1))).toEqual(
      seen.map(({ events }) => EVENT_KINDS.filter((kind) => events.some((event) => event.kind === kind))),
    );
    for (const [place, kind] of EVENT_KINDS.entries()) {
      const pick = picks[place];
      const life = pick % 2 === 0 ? lives.at(pick % (lives.length || 1)) : undefined;
      const age = life ? (pick >> 1) % life.path.length : 0;
      const organism = life && { generation: life.born + age, point: life.path[age] };
      const from = organism?.generation ?? (pick >> 1) % (end + 1);
      const matches = seen.flatMap(({ generation, events: all }) => {
        const point = life?.path[generation - life.born];
        const events = all.filter(
          (event) =>
            event.kind === kind && (!life || event.sites.some((site) => String(site) === String(point))),
        );
        return events.length > 0 ? [{ generation, events, point }] : [];
      });
      for (const direction of [1, -1] as const) {
        const found = finish(
          findEvents(cache, { kind, from, to: direction > 0 ? end : 0, direction, organism }),
        );
        const nearest = (direction > 0 ? matches : matches.toReversed()).find(
          ({ generation }) => (generation - from) * direction >= 0,
        );
        const outlasts = life && (direction > 0 ? life.born + life.path.length <= end : life.born > 0);
        expect(found).toEqual(nearest ?? (outlasts ? 'gone' : 'none'));
        met.add(nearest ? kind + (life ? ' of one' : '') : String(outlasts ? 'gone' : 'none'));
      }
    }
  });
  fc.assert(property, runs(200));
  expectMet(met, `${EVENT_KINDS.join()},contact of one,block of one,none,gone`);
});

test('the age of every fever is what the plain model saw, after any seek and after a reload', () => {
  let unlikeClock = 0;
  const property = fc.property(setups(SIZES), scripts, choices, fc.nat(12), (setup, script, picks, rest) => {
    // A few runs go on until every edit is older than any fever.
    const { run, witness, end } = play(setup, rest === 0 ? [...script, 262] : script);
    for (const each of [new Run(run.record()), run]) {
      const ages = new FeverAges(each);
      for (const generation of [
        end,
        ...picks.flatMap((pick) => [pick % (end + 1), (pick + 1) % (end + 1)]),
      ]) {
        each.seek(generation);
        const { field, rules, columns: traits, index } = each.world;
        const found = ages.take(Infinity)!;
        const expected = witness.fevers[generation].ages.map(([point, age]) => [
          siteAt(field, ...point),
          age,
        ]);
        expect(expected.map(([site]) => [site, found[site]]).join()).toBe(expected.join());
        if (expected.some(([site, age]) => age !== rules.duration - traits.infection[index.entities[site]]))
          unlikeClock++;
      }
    }
  });
  fc.assert(property, runs(100));
  expect(unlikeClock).toBeGreaterThan(50);
});
