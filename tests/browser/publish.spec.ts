import {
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
import { expect, test } from './support/test.ts';

const TUG = { name: 'Tug', size: 40, rules: { duration: 9 }, soup: { density: 0.1 }, script: [{ step: 5 }] };

test('forum text brings back the run, or else the cells that were changed', async ({ page }) => {
  await visit(page, linkTo(TUG));
  await stroke(page);
  const [link, text] = [await presentLink(page), await presentForumText(page)];
  await press(page, 'Clear');
  await pasteText(page, `[code]${text}[/code]`.replace(/^/gm, '> '));
  await expect(status(page)).toContainText('generation 5');
  expect(await presentLink(page)).toBe(link);

  await pasteText(page, text.replace(/(:T40,40\n)[^!]*/, '$13o'));
  await expect(notices(page)).toContainText('changed in another program');
  await expect(status(page)).toContainText('generation 0 · 3 alive');
});
