import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { fromUint8Array } from 'js-base64';
import { expect, test } from 'vitest';
import { checksumOf } from '../../src/formats/checksum.ts';
import { readJson } from '../../src/formats/json.ts';
import { writeLink } from '../../src/formats/link.ts';
import { openBytes, openData, openText } from '../../src/formats/open.ts';
import { readColumn, writeColumn } from '../../src/formats/save-column.ts';
import { checksumOfSave, writeSave } from '../../src/formats/save.ts';
import { inspect } from '../../src/session/inspection.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { Run } from '../../src/history/run.ts';
import { BUSY, played, resultOrRefusal, stateOf } from './runs.ts';

const SEEDED = { seed: 5, numRuns: 600 };
const SAVE = writeSave(played({ scenario: BUSY }, 9).record(), { speed: 6, selection: [1, 1] });
const piece = fc.constantFrom(
  ...'{}[]",:\\/\n\t\v\u00a0\u2028-.e019~#= '.split(''),
  'null',
  '1e999',
  '"__proto__":',
);

function damaged(text) {
  return fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), piece), { minLength: 1, maxLength: 3 })
    .map((splices) =>
      splices.reduce((sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut), text),
    );
}

/** Whatever opens can be written, and opens again as the same run. */
function expectRunOrRefusal(read) {
  const opened = resultOrRefusal(read);
  if (opened)
    expect(openText(writeSave({ scenario: opened.recording.scenario })).recording.scenario).toEqual(
      JSON.parse(JSON.stringify(opened.recording.scenario)),
    );
}

test('any bytes give a run or a clear message', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => expectRunOrRefusal(() => openBytes(bytes))),
    SEEDED,
  );
});

test.each([
  ['scenario', JSON.stringify(BUSY)],
  ['save', SAVE],
  ['link', writeLink({ scenario: BUSY })],
])('a damaged %s gives a run or a clear message', (_, text) => {
  fc.assert(
    fc.property(damaged(text), (broken) => expectRunOrRefusal(() => openText(broken))),
    SEEDED,
  );
});

test('the JSON reader accepts only what JSON.parse does, and reads it alike', () => {
  const check = (text) => {
    const data = resultOrRefusal(() => readJson(text));
    if (data !== null) expect(data).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(damaged('{"a": [1.5, -2e3, "\\u00e9"], "b": {"c": null}}'), check), {
    ...SEEDED,
    numRuns: 5000,
  });
});

test('any value under any key of a save gives a run or a clear message', () => {
  const key = fc.constantFrom(...Object.keys(JSON.parse(SAVE)));
  const check = (name, value) => {
    const save = { ...JSON.parse(SAVE), [name]: value };
    expectRunOrRefusal(() => openData({ ...save, checksum: checksumOfSave(save) }));
  };
  fc.assert(fc.property(key, fc.jsonValue(), check), SEEDED);
});

test('any content in a well-formed link gives a run or a clear message', () => {
  const check = (json) => {
    const payload = fromUint8Array(deflateRawSync(json), true);
    expectRunOrRefusal(() => openText(`#run=1.${payload}.${checksumOf(payload)}`));
  };
  fc.assert(
    fc.property(fc.oneof(fc.json(), damaged('{"size":9,"cells":{"~":[1,1,1,0,-1,2]}}')), check),
    SEEDED,
  );
});

test('forged evidence that gets past the checks can be shown, and has no bearing on later Steps', () => {
  const later = stateOf(played({ scenario: BUSY }, 12));
  const check = (flips) => {
    const save = JSON.parse(SAVE);
    const evidence = readColumn(save.state.evidence, BUSY.size ** 2, 'evidence');
    for (const [site, bit] of flips) evidence[site] ^= 1 << bit;
    save.state.evidence = writeColumn(evidence);
    const run = new Run(openData({ ...save, checksum: checksumOfSave(save) }).recording);
    run.settle();
    takePicture(run.world);
    for (const [site] of flips) inspect(run.world, [site % BUSY.size, Math.floor(site / BUSY.size)]);
    run.seek(12);
    expect(stateOf(run)).toEqual(later);
  };
  const flips = fc.array(fc.tuple(fc.nat(BUSY.size ** 2 - 1), fc.nat(20)), { minLength: 1, maxLength: 2 });
  fc.assert(fc.property(flips, check), { ...SEEDED, numRuns: 150 });
});
