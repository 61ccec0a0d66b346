/** A run that carries a mod's source, in each of the ways that the game ships. These read dist/, so build first. */
import { pathToFileURL } from 'node:url';
import { PROBE, PROBE_RESULT } from '../support/probe-mod.ts';
import { generationIn, test } from './support/embedding.ts';
import { serveWithPolicy } from './support/policy.ts';
import { linkTo, notices, press, status, visit } from './support/sharing.ts';
import { expect } from './support/test.ts';

/** It kills one organism in each Step, and never finishes the third. */
const MOD = {
  name: 'reaper',
  systems: [{ name: 'reap', after: 'tick' }],
  source: `import { defineMod, kill, living } from 'shared-fever/engine';
export default defineMod({ name: 'reaper', systems: [{ name: 'reap', after: 'tick', run(world) {
  kill(world, living(world)[0] as number);
  while (world.generation === 3) {}
} }] });`,
};
const cells = [0, 2, 4, 6, 8].map((x) => [x, 3]);
const LINK = linkTo({ size: 12, cells, off: ['life'], mods: [MOD] });
const FAULT = 'The mod reaper failed in its system reap, at line 4: It went past the limit of work.';

for (const [way, address] of [
  ['served', LINK],
  ['from the single file', pathToFileURL('dist/shared-fever.html').href + LINK.slice(2)],
])
  test(`it plays up to its fault, which a reload does not trap the player in: ${way}`, async ({ page }) => {
    await visit(page, address);
    await press(page, 'Play');
    await expect(notices(page)).toContainText(FAULT);
    await expect(status(page)).toContainText(/Paused[^]*generation 2 .*3 alive/);
    await expect(page).not.toHaveURL(/#run/);
    await page.reload();
    await expect(notices(page)).toContainText(FAULT);
    await press(page, 'Turn it off');
    await press(page, 'Step');
    await expect(status(page)).toContainText(/generation 3 .*3 alive/);
    await expect(page.getByText(FAULT)).toHaveCount(0);
  });

test('it runs just as it does in Node', async ({ page }) => {
  await visit(page, linkTo({ size: 8, mods: [PROBE] }));
  await expect(notices(page)).toContainText(PROBE_RESULT);
});

test('it plays in a sandboxed frame', async ({ host, baseURL }) => {
  const [frame] = await host(
    `<iframe title="Run" width="500" height="400" sandbox="allow-scripts" src="${new URL(LINK, baseURL)};embed;autoplay"></iframe>`,
  );
  await expect(frame.getByRole('alert')).toContainText(FAULT);
  await expect(generationIn(frame)).toHaveText('2');
  await expect(frame.getByRole('button', { name: 'Play' })).toBeVisible();
});

for (const allowed of ['', " 'wasm-unsafe-eval'"])
  test(`under the policy default-src 'self'${allowed}`, async ({ page, errors }) => {
    errors.allow(/WebAssembly/);
    const policy = `default-src 'self'${allowed}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;
    await serveWithPolicy(page, policy);
    await visit(page, LINK);
    if (!allowed) {
      await expect(notices(page)).toContainText('needs WebAssembly, which is not allowed here');
      await press(page, 'Turn it off');
    }
    await press(page, 'Step');
    await expect(status(page)).toContainText(new RegExp(`generation 1 .*${allowed ? 4 : 5} alive`));
  });
