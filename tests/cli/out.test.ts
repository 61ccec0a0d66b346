import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { writeSave } from '../../src/formats/save.ts';
import { COLORS } from '../../src/render/palette.ts';
import { BIN, fever, refusalOf, runJson, scratch, startFever } from './support.ts';

const SOUP = { size: 24, edges: 'bounded', soup: {}, rules: { life: 'B36/S23' } };
const ENDLESS = JSON.stringify({ size: 256, soup: {}, script: [{ step: 5_000_000 }] });

function written(name: string, input: unknown, ...flags: string[]): Buffer {
  const folder = scratch();
  const { status, stderr } = fever(['run', '--out', name, ...flags], input, folder);
  expect({ status, stderr, files: readdirSync(folder) }).toEqual({ status: 0, stderr: '', files: [name] });
  return readFileSync(join(folder, name));
}

test('a run that is saved halfway ends like one that is not, evidence and plot included', () => {
  const save = written('half.json', SOUP, '--steps', '10');
  const sites = ['3,3', '10,12', '20,7'].flatMap((site) => ['--inspect', site]);
  expect(runJson(save, ...sites)).toEqual(runJson(SOUP, '--steps', '10', ...sites));
  expect(runJson(save, '--steps', '7')).toEqual(runJson(SOUP, '--steps', '17'));
  expect(written('a.csv', save, '--steps', '7')).toEqual(written('b.csv', SOUP, '--steps', '17'));
});

test('on a save that was wound back, --steps counts from where it stands and follows its edits', () => {
  const script = [{ step: 4 }, { wipe: [0, 0, 12, 12] }];
  const wound = { ...SOUP, script: [...script, { step: 20 }], generation: 2 };
  expect(runJson(written('wound.json', wound), '--steps', '3')).toEqual(
    runJson({ ...SOUP, script }, '--steps', '1'),
  );
});

test('a save keeps the view, unless the field has changed', () => {
  const viewed = { ...SOUP, view: { selection: [20, 20] } };
  expect(JSON.parse(String(written('a.json', viewed))).view).toEqual(viewed.view);
  expect(runJson(written('b.json', viewed, '--size', '10')).size).toBe(10);
});

test('a save keeps its puzzle until Steps are taken, and then says that it does not', () => {
  const text = readFileSync('assets/puzzles/harbor.json', 'utf8');
  expect(JSON.parse(String(written('a.json', text))).puzzle).toEqual(JSON.parse(text).puzzle);
  const folder = scratch();
  expect(fever(['run', '--steps', '2', '--out', 'b.json'], text, folder).stderr).toContain(
    'without its puzzle',
  );
  expect(JSON.parse(readFileSync(join(folder, 'b.json'), 'utf8'))).not.toHaveProperty('puzzle');
});

test('CSV has every row, even from a save that holds part of its plot or none', () => {
  const { recording } = openText(String(written('half.json', SOUP, '--steps', '10')));
  const whole = String(written('whole.csv', SOUP, '--steps', '12'));
  for (const statistics of [undefined, recording.statistics?.slice().fill(-1, 0, 18)]) {
    expect(String(written('a.csv', writeSave({ ...recording, statistics }), '--steps', '2'))).toBe(whole);
  }
});

test('CSV from a version 1 save is that of its link, which has no history', () => {
  const [save, link] = ['json', 'link.txt'].map((ending) =>
    String(written('a.csv', readFileSync(`tests/fixtures/version-1.${ending}`, 'utf8'))),
  );
  expect([save.trim().split('\n').length, save]).toEqual([22, link]);
});

test('RLE opens again with the same cells, rule and grid', () => {
  const { organisms, ...rest } = runJson(SOUP, '--steps', '5');
  expect(runJson(written('FIELD.RLE', SOUP, '--steps', '5'))).toMatchObject({
    size: rest.size,
    edges: rest.edges,
    rules: rest.rules,
    organisms: organisms.map(({ x, y }) => ({ x, y })),
  });
});

test('CSV has a row for each generation, from 0 to the last', () => {
  const block = [0, 1, 2, 3].map((at) => ({ x: at & 1, y: at >> 1 }));
  const scenario = { size: 9, organisms: [...block, { x: 5, y: 5 }], rules: { duration: 2, break: 1 } };
  expect(String(written('plot.csv', scenario, '--steps', '3')).split('\n')).toEqual([
    'generation,population,healthy,ill,recovering,in_bodies,moving',
    '0,5,5,0,0,4,4',
    '1,4,0,4,0,4,4',
    '2,4,0,0,4,0,0',
    '3,4,4,0,0,4,4',
    '',
  ]);
});

test('PNG shows each site in its place and color', () => {
  const organisms = [
    { x: 9, y: 2 },
    { x: 2, y: 9, infection: 2 },
  ];
  const { width, height, data } = decode(written('field.png', { size: 256, organisms }));
  const colorAt = (x, y) => {
    const at = ((4 * y + 1) * width + 4 * x + 1) * 4;
    return `#${Buffer.from(data.slice(at, at + 3)).toString('hex')}`;
  };
  expect([width, height]).toEqual([1024, 1024]);
  expect([colorAt(9, 2), colorAt(2, 9), colorAt(9, 9)]).toEqual([COLORS.lime, COLORS.cyan, COLORS.field]);
});

test('SVG shows the field, or the plot of every generation, as --figure asks', () => {
  const field = String(
    written('a.svg', { ...SOUP, name: 'Tug' }, '--steps', '3', '--figure', 'caption,generation'),
  );
  expect(field.match(/[^>]+(?=<\/text>)/g)).toEqual(['Tug', 'Generation 3']);
  expect(field).toContain(COLORS.cyan);
  const plot = String(written('b.svg', SOUP, '--steps', '30', '--figure', 'plot'));
  expect(/d="M([^"]*)" fill="none" stroke="#35d6f0"/.exec(plot)![1].split(' ')).toHaveLength(31);
  expect(refusalOf(fever(['run', '--figure', 'lite'], SOUP))).toMatch(
    /--figure: expected any of .* not "lite"/,
  );
  expect(refusalOf(fever(['run', '--figure', 'plot'], SOUP))).toMatch(/needs --out/);
});

test('a figure has the trails that the page would draw, in plain SVG', () => {
  const block = [0, 1, 2, 3].map((at) => ({ x: at & 1, y: at >> 1, heading: 3, infection: 99 }));
  const sailing = { size: 30, rules: { interval: 0 }, organisms: block };
  const [still, moved] = ['0', '9'].map((steps) =>
    String(written('a.svg', sailing, '--steps', steps, '--figure', 'legend')),
  );
  expect([still, moved].map((svg) => svg.includes('>Trail<'))).toEqual([false, true]);
  // ImageMagick's own renderer draws a blank, or black, for each of these.
  expect(moved).not.toMatch(/clip-path|fill="url|<use.*<\/defs>/s);
});

test.each([
  ['out.txt', /must end in one of .json, .rle, .csv, .png/],
  ['missing/out.json', /no such file or directory/],
  ['endless.json/out.json', /not a directory/],
  ['folder.json', /not an ordinary file/],
])('--out %s is refused before the run starts', (path, message) => {
  const folder = scratch({ 'endless.json': ENDLESS });
  mkdirSync(join(folder, 'folder.json'));
  expect(refusalOf(fever(['run', 'endless.json', '--out', path], '', folder))).toMatch(message);
});

test('a write that runs out of room leaves the old file, and nothing else', () => {
  const folder = scratch({ 'out.rle': 'old' });
  // A size limit stands in for a full disk, which would send no signal.
  const node = [process.execPath, '--import', 'data:text/javascript,process.on("SIGXFSZ", () => {})'];
  const command = ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...node, BIN, 'run', '--out', 'out.rle'];
  const outcome = spawnSync('sh', command, { cwd: folder, input: '{"soup": {}}', encoding: 'utf8' });
  expect(refusalOf(outcome)).toMatch(/^Cannot write out.rle: file too large/);
  expect(readdirSync(folder)).toEqual(['out.rle']);
  expect(readFileSync(join(folder, 'out.rle'), 'utf8')).toBe('old');
});

test('a long run shows progress, and Ctrl+C stops it without touching the file', async () => {
  const folder = scratch({ 'endless.json': ENDLESS, 'out.json': 'old' });
  const { child, ended, stdout } = startFever(['run', 'endless.json', '--json', '--out', 'out.json'], folder);
  const printed = stdout();
  expect(String(await once(child.stderr, 'data'))).toMatch(/^Step [\d,]+ of 5,000,000 \(\d+%\)/);
  child.kill('SIGINT');
  expect(await ended).toEqual({
    status: 130,
    stderr: expect.stringMatching(/Stopped at generation [\d,]+ of 5,000,000/),
  });
  expect(await printed).toBe('');
  expect(readdirSync(folder)).toEqual(['endless.json', 'out.json']);
  expect(readFileSync(join(folder, 'out.json'), 'utf8')).toBe('old');
});

test('so does a long script of edits', async () => {
  const script = Array.from({ length: 400_000 }, () => ({ wipe: [0, 0, 1024, 1024] }));
  const { child, ended } = startFever(
    ['run', 'wipes.json'],
    scratch({ 'wipes.json': JSON.stringify({ size: 1024, script }) }),
  );
  expect(String(await once(child.stderr, 'data'))).toMatch(/^Edit [\d,]+ of 400,000 /);
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, stderr: expect.stringMatching(/with [\d,]+ edits left/) });
});

test('a reader that leaves early is no error, and the file is still written', async () => {
  const folder = scratch({ 'soup.json': '{"size": 256, "soup": {}}' });
  const { child, ended } = startFever(['run', 'soup.json', '--json', '--out', 'out.rle'], folder);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toEqual({ status: 0, stderr: '' });
  expect(readFileSync(join(folder, 'out.rle'), 'utf8')).toMatch(/!\n$/);
});
