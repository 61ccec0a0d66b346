import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  chooseFile,
  downloadBy,
  openShare,
  chooseTab,
  presentLink,
  press,
  status,
  stroke,
  visit,
} from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const run = (input, ...flags) =>
  execFileSync(process.execPath, ['dist/node/shared-fever.js', 'run', ...flags], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

test('a run is the very same after passing between the page and the command line', async ({ page }, info) => {
  const written = (name, input, ...flags) => {
    run(input, '--out', info.outputPath(name), ...flags);
    return readFileSync(info.outputPath(name), 'utf8');
  };
  await visit(page);
  await chooseFile(
    page,
    'begun.json',
    written('begun.json', '{ "size": 40, "soup": { "density": 0.1 } }', '--steps', '7'),
  );
  await expect(status(page)).toContainText('generation 7');
  await stroke(page);
  await press(page, 'Step');
  await press(page, 'Step');
  await expect(status(page)).toContainText('generation 9');

  const link = await presentLink(page);
  await press(page, 'Enlarge the plot');
  const csv = await downloadBy(page, 'Export the plot as CSV');
  await openShare(page);
  const save = await downloadBy(page, 'Save file');
  await chooseTab(page, 'Forum');
  const rle = await downloadBy(page, 'Save RLE');
  expect(JSON.parse(String(save.bytes)).script).toContainEqual({ brush: expect.anything() });
  expect(written('replayed.json', link)).toBe(String(save.bytes));
  expect(written('plot.csv', link)).toBe(String(csv.bytes));
  expect(written('field.rle', save.bytes)).toBe(String(rle.bytes));
});
