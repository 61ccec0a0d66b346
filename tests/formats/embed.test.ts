import { expect, test } from 'vitest';
import { readEmbed, writeEmbed } from '../../src/formats/embed.ts';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { parseScenario } from '../../src/formats/scenario.ts';

const scenario = parseScenario({ size: 24, soup: {} });
const link = writeLink({ scenario })!;
const BARE = { sliders: [], plot: false, seeds: false };

test('an embed keeps the form that pages already hold, and opens as a link too', () => {
  const embed = { link, autoplay: true, loop: [3, 60] as const, ...BARE };
  const fragment = `${link};embed;autoplay;loop=3-60`;
  expect(writeEmbed(embed)).toBe(fragment);
  expect(readEmbed(fragment, false)).toEqual(embed);
  expect(readEmbed(`#${encodeURIComponent(fragment.slice(1))}`, true)).toEqual(embed);
  const snippet = `<iframe title="Tug" width="480" src="https://example.org/${fragment}"></iframe>`;
  expect(openText(snippet).recording).toEqual({ scenario });
});

test('a figure names its controls, also in an address that was escaped', () => {
  const figure = {
    link,
    autoplay: false,
    loop: null,
    sliders: ['chance', 'density'],
    plot: true,
    seeds: true,
  };
  const fragment = `${link};embed;sliders=chance,density;plot;seeds`;
  expect(writeEmbed(figure)).toBe(fragment);
  expect(readEmbed(fragment, false)).toEqual(figure);
  expect(readEmbed(`#${encodeURIComponent(fragment.slice(1))}`, true)).toEqual(figure);
  expect(openText(`https://example.org/${fragment}`).recording).toEqual({ scenario });
});

test('an ordinary link is for the player only in a frame, and the game without a link never is', () => {
  expect(readEmbed(link, true)).toEqual({ link, autoplay: false, loop: null, ...BARE });
  expect([readEmbed(link, false), readEmbed('', true), readEmbed('#learn', true)]).toEqual([
    null,
    null,
    null,
  ]);
});

test.each(['9-3', '4-4', '0-5000001', '-1-5', 'all'])('loop=%s is no loop', (range) => {
  expect(readEmbed(`${link};embed;loop=${range}`, true)!.loop).toBeNull();
});
