import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { readLifeRule, readRuleAndGrid } from '../../src/formats/life-rule.ts';

describe('a rule', () => {
  test.each([
    ['B3/S23', ['b3/s23', ' B 3 / S 2 3 ', 'S23/B3', 'B3S23', 's23b3', '23/3', 'B3/23', 'S23/3', '3/S23']],
    ['B3/S23', ['B33/S32', 'B3_S23', 'B3, S2,3', 'B3\\S23', 'B:3 S:23', 'B=3 S=23', '23/3/2', 'B3/S23/C2']],
    ['B3/S23', ['Life', "Conway's Life", 'Conway’s Game of Life', 'LifeHistory', 'B3/S23History']],
    ['B36/S23', ['HighLife', 'high life', '23/36']],
    ['B3678/S34678', ['Day & Night', 'day and night']],
    ['B2/S', ['B2/S', '/2', 'B2', 'Seeds']],
    ['B/S', ['B/S', '/', 'bs']],
    ['B0/S8', ['8/0']],
  ])('is %s however it is spelled', (canonical, spellings) => {
    expect(spellings.map(readLifeRule)).toEqual(spellings.map(() => canonical));
  });

  test.each([
    ['345/2/4', 'more than two states'],
    ['B2/S/C3', 'more than two states'],
    ['B2-a/S12', 'non-totalistic'],
    ['B2/S34H', 'hexagonal'],
    ['B13/S012V', 'von Neumann'],
    ['R5,C0,M1,S34..58,B34..45,NM', 'Larger than Life'],
    ['W110', 'one-dimensional'],
    ['B39/S23', '9 neighbors'],
    ['WireWorld', 'not a known'],
    ['constructor', 'not a known'],
    ['323', 'not a known'],
    ['B3/S23:T80,80', 'names a grid'],
  ])('%s is quoted and refused with its cause', (text, cause) => {
    expect(() => readLifeRule(text)).toThrow(`"${text}"`);
    expect(() => readLifeRule(text)).toThrow(cause);
  });

  test('is refused on one short line, whatever it holds', () => {
    expect(() => readLifeRule('a\n\u001b'.repeat(9999))).toThrow(/^[^\p{C}]{1,160}$/u);
    expect(() => readLifeRule(' ')).toThrow('empty');
  });

  test('either reads as its own canonical form or is refused', () => {
    const text = fc.string({ unit: fc.constantFrom(...'BSbs/0238 9,:TPh-'.split('')) });
    const property = fc.property(text, (rule) => {
      let life;
      try {
        life = readRuleAndGrid(rule).life;
      } catch (error) {
        return error instanceof InputError;
      }
      return /^B0?1?2?3?4?5?6?7?8?\/S0?1?2?3?4?5?6?7?8?$/.test(life) && readLifeRule(life) === life;
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('a grid suffix', () => {
  test.each([
    ['B3/S23:T80,80', { life: 'B3/S23', size: 80, edges: 'torus' }],
    ['life : p 1024', { life: 'B3/S23', size: 1024, edges: 'bounded' }],
    ['B2/S:T3', { life: 'B2/S', size: 3, edges: 'torus' }],
    ['B3/S23:T0,0', { life: 'B3/S23' }],
  ])('%s gives the field', (text, expected) => {
    expect(readRuleAndGrid(text)).toEqual(expected);
  });

  test.each([
    ['T72,48', 'not square'],
    ['T0,48', 'not square'],
    ['T40+1,40', 'shifted'],
    ['K40*,40', 'Klein bottle'],
    ['C40,40', 'cross-surface'],
    ['S40', 'sphere'],
    ['T2', 'too small'],
    ['P1025', 'too large'],
    ['Q', 'cannot be read'],
  ])('%s is refused with its cause', (grid, cause) => {
    expect(() => readRuleAndGrid(`B3/S23:${grid}`)).toThrow(new RegExp(`The grid .*${cause}`));
    expect(() => readRuleAndGrid(`B2/S:${grid}`)).toThrow(`"${grid}"`);
  });
});
