/** Before and after one system, as pictures and as components. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { listSites, rulebookOf, type DeclaredColumn } from '../../../../systems/index.ts';
import { DEFAULT_VIEW } from '../../../formats/view.ts';
import { originIn, type Scene } from '../../../lab/walk/scene.ts';
import { paintPicture } from '../../../render/still.ts';
import { Zoom } from '../../../render/zoom.ts';
import { pointIn, type Picture } from '../../../session/picture.ts';
import { siteName } from '../../../text/names.ts';
import type { TrialResult } from '../../../workshop/trial.ts';
import { element } from '../../widgets/controls.ts';
import { showPixels } from '../../widgets/thumbnail.ts';
import { findingList } from '../systems/details.ts';
import { drawScene } from '../systems/draw-scene.ts';

/** A picture is painted at about this many pixels, and shown at half as many. */
const [PIXELS, PIXEL_RATIO] = [320, 2];

export function resultView(result: TrialResult): unknown {
  const { systems, pictureBefore, scene } = result;
  const first = systems.slice(0, -1).join(', ');
  return guard(
    [result],
    () =>
      html`<div class="result">
          ${figure(`Before ${scene.about.name}`, pictureBefore)} ${figure('After', scene.picture, scene)}
          <div class="stack">
            ${findingList(scene, true)}
            ${first ? html`<p class="help">These ran first: ${first}.</p>` : nothing}
          </div>
        </div>
        ${componentTable(scene)}`,
  );
}

function figure(caption: string, picture: Picture, scene?: Scene): TemplateResult {
  const { size } = picture;
  const scale = Math.ceil(PIXELS / size);
  const raster = paintPicture(picture, DEFAULT_VIEW, scale, PIXEL_RATIO);
  if (scene) raster.drawSprites(drawScene(scene, Zoom.of(scale, PIXEL_RATIO), [0, 0, size, size], false));
  return html`<figure>
    <figcaption class="eyebrow">${caption}</figcaption>
    ${showPixels(element('canvas'), raster)}
  </figure>`;
}

/** A row for each organism, with those that changed first. The mod's fields come before the game's. */
function componentTable(scene: Scene): TemplateResult {
  const { before, after, picture } = scene;
  const all = rulebookOf(scene).columns;
  const ofGame = rulebookOf({}).columns.length;
  const columns = [...all.slice(ofGame), ...all.slice(0, ofGame)];
  const living = Array.from(listSites(after.alive), (site) => [originIn(scene, site), site] as const);
  const origins = new Set(living.map(([origin]) => origin));
  const dead = Array.from(listSites(before.alive), (site) => [site, null] as const).filter(
    ([site]) => !origins.has(site),
  );
  const rows = [...dead, ...living].map(([from, to]) => {
    const pair = (read: (of: Scene['before'], site: number) => string): (string | null)[] => [
      from === null ? null : read(before, from),
      to === null ? null : read(after, to),
    ];
    const [was, now] = pair((_, site) => siteName(pointIn(picture, site)));
    const valuesOf = ({ name }: DeclaredColumn): string[] =>
      pair(({ traits }, site) => String(Number(traits[name][site].toPrecision(10)))).filter(
        (text) => text !== null,
      );
    return [[was ?? 'born', now ?? 'died'], ...columns.map(valuesOf)].map((texts) => [...new Set(texts)]);
  });
  const isChanged = (row: string[][]): number => Number(row.some(({ length }) => length > 1));
  const cell = ([was, now]: string[]): TemplateResult =>
    html`<td>${now ? html`<mark>${was} → ${now}</mark>` : was}</td>`;
  return html`<div class="values" role="group" aria-label="Components" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>Position</th>
          ${columns.map(({ component, key }) => html`<th>${component}<wbr />.${key}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows
          .sort((a, b) => isChanged(b) - isChanged(a))
          .map(
            (row) =>
              html`<tr>
                ${row.map(cell)}
              </tr>`,
          )}
      </tbody>
    </table>
  </div>`;
}
