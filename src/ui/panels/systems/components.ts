/** The selected organism as the ECS holds it, at one point in the Step. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { has, rulebookOf } from '../../../../systems/index.ts';
import { originIn, type Organisms, type Scene } from '../../../lab/walk/scene.ts';
import type { InspectedBody, Inspection } from '../../../session/inspection.ts';
import { pointIn, siteIn } from '../../../session/picture.ts';
import { HEADING_LETTERS, numeral, siteName } from '../../../text/names.ts';

export function selectedSite(scene: Scene, { x, y, body }: Inspection): TemplateResult {
  const { picture, findings, numbers, about } = scene;
  const site = siteIn(picture, x, y);
  const isAlive = has(picture.alive, site);
  const under = findings.filter(({ sites }) => has(sites, site)).map(({ label }) => label);
  const notes = [
    numbers && `${numbers.label}: ${numbers.bySite[site]}.`,
    body && about.name === 'vote' && !about.isOff && votesText(body),
    under.length > 0 && `Counted under ${under.join(', ')}.`,
  ];
  return html`<h3 class="eyebrow">${isAlive ? 'Organism' : 'Empty site'} at ${siteName([x, y])}</h3>
    ${isAlive ? componentList(scene, site) : nothing}
    <p class="help">${notes.filter(Boolean).join(' ')}</p>`;
}

function votesText({ votes }: InspectedBody): string {
  const cast = votes.flatMap((count, heading) =>
    count ? `${HEADING_LETTERS[heading]} ${numeral(count)}` : [],
  );
  return `Its body votes ${cast.join(', ')}.`;
}

function componentList(scene: Scene, site: number): TemplateResult {
  const { components, columns } = rulebookOf(scene);
  const origin = originIn(scene, site);
  const row = ([component, fields]: [string, object]): TemplateResult => {
    const values = Object.keys(fields).map((key) => {
      const column = columns.find((each) => each.component === component && each.key === key);
      // Position has no column.
      const read = ({ traits }: Organisms, at: number): string =>
        column
          ? valueText(column.name, traits[column.name][at])
          : String(pointIn(scene.picture, at)[key === 'x' ? 0 : 1]);
      return field(key, origin === null ? null : read(scene.before, origin), read(scene.after, site));
    });
    return html`<dt>${component}</dt>
      <dd>${values}</dd>`;
  };
  return html`<dl class="components">${Object.entries(components).map(row)}</dl>`;
}

function valueText(column: string, value: number): string {
  return column === 'heading' ? `${value} (${HEADING_LETTERS[value]})` : numeral(value);
}

/** `before` is `null` in a newborn. */
function field(key: string, before: string | null, after: string): TemplateResult {
  const value =
    before === after ? html`<b>${after}</b>` : html`<mark>${before ?? 'new'} → <b>${after}</b></mark>`;
  return html`<span>${key} ${value}</span> `;
}
