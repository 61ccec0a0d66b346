import { Game } from '../../src/library/game.ts';
import docking from '../../assets/presets/machines/docking.json' with { type: 'json' };
import { generationIn, presentEmbed, test } from './support/embedding.ts';
import { pasteText, presentForumText, presentLink, press, status, unfold } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect } from './support/test.ts';

/** Where the run stands, and its whole state at the start and well after the boats have met. */
function courseOf(link) {
  const game = new Game(link);
  const { generation, rules } = game;
  return { generation, rules, states: [0, 40].map((at) => (game.seek(at), game.organisms())) };
}

test('a machine built from Clear is the same run after Reset, as forum text and as an embed', async ({
  page,
  host,
}) => {
  const stage = await StageDriver.open(page, { size: 24, soup: {}, rules: docking.rules });
  await press(page, 'Clear');
  await stage.expectAlive(0);
  await press(page, 'Draw');
  await press(page, 'Heading east');
  await press(page, 'Turn counter-clockwise');
  await stage.press('Escape');
  await stage.drag([3, 11], [4, 11], [4, 12], [3, 13], [2, 12]);
  await stage.press('m');
  await stage.drag([1, 10], [5, 14]);
  await press(page, 'Save as a stamp');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Eastbound');
  await press(page, 'Save');
  await expect(stage.button('Put the stamp away')).toBeVisible();
  // Mirrored about the diagonal, it is the boat that heads south.
  await stage.press('y', 'r');
  await stage.drag([12, 3]);
  await stage.expectAlive(10);

  const built = courseOf(await presentLink(page));
  const bare = ({ x, y, heading }) => ({ x, y, heading });
  expect(built.states[0].map(bare)).toEqual(docking.organisms);
  expect(built.states[0].map(({ sense }) => sense).join('')).toBe('11111-1-1-1-1-1');

  await press(page, 'Play');
  await expect(status(page)).not.toContainText('generation 0');
  await press(page, 'Reset');
  await expect(status(page)).toContainText('Paused · 24 × 24 torus · generation 0 · 10 alive');
  expect(courseOf(await presentLink(page))).toEqual(built);

  const [text, snippet] = [await presentForumText(page), await presentEmbed(page)];
  await press(page, 'Clear');
  await stage.expectAlive(0);
  await pasteText(page, text);
  await stage.expectAlive(10);
  expect(courseOf(await presentLink(page))).toEqual(built);

  const [player] = await host(snippet);
  await player.getByRole('slider').fill('13');
  await expect(generationIn(player)).toHaveText('13');
  await player.getByRole('application').press('n');
  await expect(player.locator('.player-verdict')).toContainText('its body of 10 votes south-east');
  const link = await player.getByRole('link', { name: 'Open in Shared Fever' }).getAttribute('href');
  expect(courseOf(link).states).toEqual(built.states);
  await page.goto(link);
  await unfold(page, 'Field and opening');
  await expect(page.getByRole('combobox', { name: 'Opening' })).toHaveValue('drawing');
});
