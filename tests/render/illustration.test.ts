import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { Run } from '../../src/history/run.ts';
import { StatisticsTable } from '../../src/history/statistics-table.ts';
import { ORGANISM_COLORS } from '../../src/render/coloring.ts';
import { widthOf } from '../../src/render/illustration/illustration.ts';
import { onLight } from '../../src/render/illustration/light.ts';
import { illustrateField } from '../../src/render/illustration/of-field.ts';
import { illustratePlot } from '../../src/render/illustration/of-plot.ts';
import { writeSvg } from '../../src/render/illustration/svg.ts';
import { COLORS, faded, mixColors } from '../../src/render/palette.ts';
import { takePicture } from '../../src/session/take-picture.ts';

function subjectOf(written, selection: [number, number] | null = null) {
  const scenario = parseScenario(written);
  const run = new Run({ scenario });
  run.settle();
  const picture = takePicture(run.world, selection);
  return { ...scenario, generation: run.generation, picture, view: DEFAULT_VIEW, selection };
}

const BLOCK = {
  size: 24,
  cells: [
    [5, 5],
    [6, 5],
    [5, 6],
    [6, 6],
  ],
  script: [{ step: 2 }],
};

test('every organism and mark has a contrast of 3 on the light ground, and keeps a color of its own', () => {
  const colors = [...new Set([...ORGANISM_COLORS, COLORS.coral, COLORS.gold, COLORS.pale])].map(onLight);
  const luminance = (color) =>
    [0.2126, 0.7152, 0.0722]
      .map(
        (weight, at) => weight * ((parseInt(color.substr(1 + 2 * at, 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
      )
      .reduce((sum, part) => sum + part);
  expect(colors.filter((color) => 1.05 / (luminance(color) + 0.05) < 3)).toEqual([]);
  expect(new Set(colors).size).toBeGreaterThanOrEqual(colors.length - 2);
  expect(onLight(faded(COLORS.gold, 0.2))).toBe(mixColors('#ffffff', onLight(COLORS.gold), 0.2));
});

test('the selection is drawn only when it is asked for', () => {
  const still = { ...BLOCK, script: [] };
  const [plain, selected] = [subjectOf(still), subjectOf(still, [5, 5])];
  const svg = (subject, options) => writeSvg(illustrateField(subject, options));
  expect(svg(selected, {})).toBe(svg(plain, {}));
  expect(svg(selected, {})).not.toContain(COLORS.gold);
  expect(svg(selected, { selection: true })).toContain(COLORS.gold);
});

test('each option adds its own words, and a long caption stays whole and inside the figure', () => {
  const description = `${'A long caption. '.repeat(20)}${'船'.repeat(90)}`;
  const subject = subjectOf({ ...BLOCK, name: 'Tug', description });
  const words = (options) => illustrateField(subject, options).labels.map(({ text }) => text);
  expect(words({})).toEqual([]);
  expect(words({ generation: true })).toEqual(['Generation 2']);
  expect(words({ rules: true })).toEqual([
    '24 × 24 torus',
    'B3/S23, threshold 3, duration 6, break 2, interval 8',
  ]);
  expect(words({ legend: true })).toEqual([
    'Life',
    'Infected',
    'Fever over',
    'On break',
    'Newborn',
    'Joining',
    'Direction',
  ]);
  const { labels, width, height } = illustrateField(subject, { caption: true });
  expect(words({ caption: true }).join('').replaceAll(' ', '')).toBe(`Tug${description}`.replaceAll(' ', ''));
  expect(labels.filter(({ text, at }) => at[0] + widthOf(text) > width || at[1] > height)).toEqual([]);
});

test('the legend explains arrows and trails where there are any', () => {
  const words = (subject) => illustrateField(subject, { legend: true }).labels.map(({ text }) => text);
  const sailing = subjectOf({ size: 24, organisms: [{ x: 5, y: 5, heading: 3, infection: 9 }] });
  const trails = { steps: 1, legs: [{ x: 4, y: 5, direction: 2, age: 0 }] };
  expect(words({ ...sailing, picture: { ...sailing.picture, trails } }).slice(6)).toEqual([
    'Direction',
    'Trail',
  ]);
  expect(words(subjectOf({ size: 24 })).slice(6)).toEqual([]);
});

test('two SVGs set inline in one page share no id, and each finds all its own', () => {
  const [first, second] = [BLOCK, { size: 30, soup: {}, name: 'a@b' }].map((written) => {
    const svg = writeSvg(illustrateField(subjectOf(written), { legend: true }));
    const found = (pattern) => new Set([...svg.matchAll(pattern)].map(([, id]) => id));
    expect(found(/(?:href="|url\()#([^")]+)/g)).toEqual(found(/ id="([^"]+)"/g));
    return { svg, ids: found(/ id="([^"]+)"/g) };
  });
  expect([...first.ids].filter((id) => second.ids.has(id))).toEqual([]);
  expect(second.svg).toContain('<title>a@b</title>');
});

test('a name stays text in an SVG', () => {
  const svg = writeSvg(
    illustrateField(subjectOf({ ...BLOCK, name: '</title><b>&\0\ud800' }), { caption: true }),
  );
  expect(svg).toContain('<title>&#60;/title&#62;&#60;b&#62;&#38;</title>');
  expect(svg).not.toContain('<b>');
});

test.each([120, 512])('a soup of %i is vectors, in under 2 MB', (size) => {
  const svg = writeSvg(
    illustrateField(subjectOf({ size, soup: {}, script: [{ step: 3 }] }), { light: true }),
  );
  expect(svg).toContain(onLight(COLORS.cyan));
  expect(svg).not.toMatch(/<image|NaN/);
  expect(svg.length).toBeLessThan(2_000_000);
});

test('a long plot keeps a peak of one generation, at its place on the axes', () => {
  const table = new StatisticsTable();
  const row = { infected: 0, recovering: 0, members: 0, moving: 0, shape: 0 };
  for (let at = 0; at <= 10_000; at++) table.record(at, { ...row, population: at === 4000 ? 300 : 10 });
  const { lines, labels } = illustratePlot(
    { ...subjectOf(BLOCK), statistics: table.toArray(), last: 10_000 },
    {},
  );
  const { points } = lines.find(({ color }) => color === COLORS.lime)!;
  const [x, y] = points.reduce((highest, point) => (point[1] < highest[1] ? point : highest));
  const placeOf = (wanted) => labels.find(({ text }) => text === wanted)!.at;
  expect(x).toBe(placeOf('4,000')[0]);
  expect(Math.abs(y - placeOf('300')[1])).toBeLessThan(15);
  expect(points.length).toBeLessThan(2500);
});
