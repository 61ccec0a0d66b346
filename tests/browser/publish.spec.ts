import { decode } from 'fast-png';
import { readLink } from '../../src/formats/link.ts';
import {
  downloadBy,
  openRuns,
  openShare,
  linkTo,
  notices,
  pasteText,
  presentForumText,
  presentLink,
  press,
  status,
  stroke,
  visit,
} from './support/sharing.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const TUG = { name: 'Tug', size: 40, rules: { duration: 9 }, soup: { density: 0.1 }, script: [{ step: 5 }] };

test('forum text brings back the run, or else the cells that were changed', async ({ page }) => {
  await visit(page, linkTo(TUG));
  await stroke(page);
  const [link, text] = [await presentLink(page), await presentForumText(page)];
  await press(page, 'Clear');
  await expect(status(page)).toContainText('generation 0');
  await pasteText(page, `[code]${text}[/code]`.replace(/^/gm, '> '));
  await expect(status(page)).toContainText('generation 5');
  expect(await presentLink(page)).toBe(link);

  await pasteText(page, text.replace(/(:T40,40\n)[^!]*/, '$13o'));
  await expect(notices(page)).toContainText('changed in another program');
  await expect(status(page)).toContainText('generation 0 · 3 alive');
});

/** The share of an SVG's pixels, as the browser draws it, that are far from those of a PNG. */
function shareThatDiffers(page, svg, png) {
  return page.evaluate(
    async (sources) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { width, height } = images[1];
      const [first, second] = images.map((image) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d')!;
        pen.drawImage(image, 0, 0, width, height);
        return pen.getImageData(0, 0, width, height).data;
      });
      return first.filter((value, at) => Math.abs(value - second[at]) > 100).length / first.length;
    },
    [
      `data:image/svg+xml;base64,${svg.toString('base64')}`,
      `data:image/png;base64,${png.toString('base64')}`,
    ],
  );
}

test('the SVG and the PNG of a figure are the same picture, of the field and of the plot', async ({
  page,
}) => {
  await visit(page, linkTo(TUG));
  const dialog = await openShare(page, 'Picture');
  for (const name of ['Legend', 'Caption']) await dialog.getByRole('switch', { name }).check();
  for (const [choices, file, ground] of [
    [['Field'], 'tug-5', 6],
    [['Plot', 'Light'], 'tug-plot', 255],
  ] as const) {
    for (const choice of choices) await press(dialog, choice);
    const [svg, png] = [await downloadBy(page, 'Save SVG'), await downloadBy(page, 'Save PNG')];
    expect([svg.name, png.name]).toEqual([`${file}.svg`, `${file}.png`]);
    expect(String(svg.bytes)).toContain('>Tug</text>');
    const { data, height } = decode(png.bytes);
    expect(data[0]).toBe(ground);
    expect(await shareThatDiffers(page, svg.bytes, png.bytes)).toBeLessThan(0.002);
    await expect(dialog.getByAltText('Preview')).toHaveJSProperty('naturalHeight', height);
  }
  await expectAccessible(page);
});

test('a name and a caption are typed in place, and last through a reload, Reset and a link', async ({
  page,
}) => {
  await visit(page, linkTo(TUG));
  await press(page, 'Step back');
  await press(page, 'Edit name and caption');
  await page.keyboard.type('Spry <b>');
  await page.getByLabel('Caption', { exact: true }).fill('It pulls a block.');
  const about = page.getByRole('region', { name: 'About this run' });
  await expect(about).toContainText('17 of 10,000 characters');
  await expectAccessible(page);
  await press(page, 'Done');
  await expect(status(page)).toContainText('Paused');
  const titles = { name: 'Spry <b>', description: 'It pulls a block.' };
  expect(readLink(await presentLink(page)).recording).toMatchObject({
    generation: 4,
    scenario: { ...titles, script: TUG.script },
  });

  await expect(page).not.toHaveURL(/#run/);
  await page.reload();
  await expect(status(page)).toContainText('generation 4');
  await press(page, 'Reset');
  await expect(status(page)).toContainText('generation 0');
  await expect(about).toContainText('Spry <b> It pulls a block.');
  await expect(await openRuns(page)).toContainText('Spry <b>');
});
