import { expect, test, vi } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { predict } from '../../src/session/predict.ts';
import { fingerprintOf, ITEMS_IN_A_PART, printPart, textOf } from '../../src/storage/run-text.ts';

const cells = Array.from({ length: 2.5 * ITEMS_IN_A_PART }, (_, at) => [at % 256, at >> 8]);
const pasted = (heading = 0) =>
  parseScenario({
    name: '{"longList":"1"}',
    size: 256,
    cells,
    script: [{ step: 1 }, { place: cells.map(([x, y]) => ({ x, y, heading })) }],
  });
const logOf = (scenario) => predict({ recording: { scenario } }, []).log;

function charactersPrintedBy(work: () => unknown): number {
  const print = vi.spyOn(JSON, 'stringify');
  work();
  const count = print.mock.results.reduce((sum, { value }) => sum + value.length, 0);
  print.mockRestore();
  return count;
}

test('a huge paste is printed once, in parts, and neither its fingerprint nor a later edit prints it again', () => {
  const scenario = pasted();
  const log = logOf(scenario);
  expect(charactersPrintedBy(() => fingerprintOf(log))).toBeLessThan(1000);
  let parts = 0;
  while (printPart(log)) parts++;
  expect(parts).toBe(6);

  const edited = { ...scenario, script: [...scenario.script, { paint: [255, 255] }] };
  expect(charactersPrintedBy(() => textOf(logOf(edited)))).toBeLessThan(1000);
  expect(JSON.stringify(openText(textOf(logOf(edited))).recording.scenario.script)).toBe(
    JSON.stringify(edited.script),
  );
  expect(JSON.parse(textOf(log))).toMatchObject({ name: scenario.name, cells: { length: cells.length } });
});

test('a fingerprint tells huge pastes apart, and is the same once one has been stored and read', () => {
  const log = logOf(pasted());
  expect(fingerprintOf(logOf(pasted(1)))).not.toBe(fingerprintOf(log));
  expect(fingerprintOf(logOf(openText(textOf(log)).recording.scenario))).toBe(fingerprintOf(log));
});
