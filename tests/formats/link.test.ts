import { deflateRawSync } from 'node:zlib';
import { fromUint8Array } from 'js-base64';
import { expect, test } from 'vitest';
import { draw } from '../../systems/index.ts';
import { checksumOf } from '../../src/formats/checksum.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { PRESETS } from '../../src/ui/panels/collection/presets.ts';
import { BUSY } from './runs.ts';

const SITE = 'https://some-person.example.org/shared-fever/';
const DOCUMENT = {
  recording: { scenario: BUSY, generation: 12 },
  view: { ...DEFAULT_VIEW, speed: 0.5, selection: [1, 2] },
};
const LINK = writeLink(DOCUMENT.recording, DOCUMENT.view);

test.each([
  ['a fragment', LINK],
  ['a fragment without its #', LINK.slice(1)],
  ['an address', `${SITE}?from=chat${LINK}`],
  ['an address in brackets', ` <${SITE}${LINK}>\r\n`],
  ['an address that ends a sentence', `${SITE}${LINK}.`],
  ['an address that mail has wrapped', `${SITE}${LINK.replace(/.{70}/g, '$&\r\n ')}`],
  ['an escaped address', SITE + encodeURIComponent(LINK)],
])('%s opens with its edits, generation and view', (_, text) => {
  expect(openText(text)).toEqual({ kind: 'link', ...DOCUMENT });
});

test('a link cut anywhere says that it was cut short', () => {
  for (let length = 1; length < LINK.length; length++)
    expect(() => openText(SITE + LINK.slice(0, length))).toThrow('cut short');
});

test('a link with any one character changed is refused', () => {
  for (let at = '#run='.length; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1);
    expect(() => readLink(changed)).toThrow(/damaged|cut short/);
  }
});

test('a link from a newer version is refused as such', () => {
  expect(() => readLink('#run=4~anything')).toThrow(/newer version .* format 4/);
});

test('a puzzle passes through untouched, and keeps the description', () => {
  const puzzle = { cells: [[1, 2], 'odd'], sites: { '~': [1, 1] } };
  const scenario = { ...BUSY, description: 'Steer it home.' };
  expect(readLink(writeLink({ scenario }, undefined, puzzle))).toEqual({ recording: { scenario }, puzzle });
});

test.each(PRESETS.map((preset) => [preset.id, preset]))('the address of %s is short', (_, preset) => {
  const scenario = { ...preset.scenario, script: [...preset.scenario.script, { step: 1234 }] };
  const link = writeLink({ scenario }, { ...DEFAULT_VIEW, ...preset.view });
  // The first screen alone lists over a hundred organisms.
  expect((SITE + link).length).toBeLessThan(preset.id === 'first-screen' ? 1200 : 300);
  expect(readLink(link).recording.scenario).toEqual(scenario);
});

test('a run past the limit gets no link, and a link past the limit is refused', () => {
  const cells = Array.from({ length: 12_000 }, (_, at) =>
    [0, 1].map((axis) => draw(1, 1, axis, 0, at) % 1024),
  );
  expect(writeLink({ scenario: { ...BUSY, size: 1024, cells } })).toBeNull();
  expect(() => readLink(`#run=1.${'A'.repeat(1e6)}.00000000`)).toThrow('limit of 32,000 characters');
});

test('a short link that would inflate to a huge run is neither written nor read', () => {
  expect(writeLink({ scenario: { ...BUSY, script: Array(500_000).fill({ step: 1 }) } })).toBeNull();
  const payload = fromUint8Array(deflateRawSync(new Uint8Array(5e6)), true);
  expect(() => readLink(`#run=1.${payload}.${checksumOf(payload)}`)).toThrow('limit of 4 MB');
});
