import { html, type TemplateResult } from 'lit-html';
import { rulebookOf } from '../../../../systems/index.ts';
import { CALL_HELP, COLUMN_HELP, WORLD_HELP } from './reference.ts';

/** Enough to write a mod from, with no other page open. */
export function help(): TemplateResult {
  const part = (title: string, rows: readonly (readonly [code: string, text: string])[]): TemplateResult =>
    html`<h3 class="eyebrow">${title}</h3>
      <dl>
        ${rows.map(
          ([code, text]) =>
            html`<dt><code>${code}</code></dt>
              <dd>${text}</dd>`,
        )}
      </dl>`;
  const calls = Object.entries(CALL_HELP).filter(([, [signature]]) => signature);
  return html`<p>
      Every organism is an <b>entity</b>, which is just a number. A <b>component</b> holds data for each of
      them, as in <code>Position.x[entity]</code>. A <b>system</b> is a function that runs in every Step, and
      a <b>rule</b> is a number with a slider.
    </p>
    <p>
      Keep all that must last in components: no variable outlives a Step. To see a value, color the field by
      it, inspect an organism, or try its system in Test.
    </p>
    ${part(
      'A system runs before or after one of these',
      rulebookOf({}).systems.map(({ name, rule }) => [name, rule]),
    )}
    ${part("From 'shared-fever/engine'", [
      ...calls.map(([name, [signature, text]]) => [name + signature, text] as const),
      ['NORTH, NORTH_EAST, … NORTH_WEST', 'The eight headings.'],
    ])}
    ${part(
      'The world',
      Object.entries(WORLD_HELP).map(([name, text]) => [`world.${name}`, text]),
    )}
    ${part(
      "The game's components",
      Object.entries(COLUMN_HELP).map(([name, text]) => [`${name}[entity]`, text]),
    )}`;
}
