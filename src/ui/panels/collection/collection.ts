import { html, type TemplateResult } from 'lit-html';
import type { Preset } from '../../../formats/preset.ts';
import { rulebookText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import { openDialog, type Dialog } from '../../widgets/dialog.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import './collection.css';
import { applyPresetRules, folderOf, openPreset, PRESETS } from './presets.ts';
import { fillThumbnails, thumbnailOf } from './thumbnails.ts';

type Choose = (action: typeof openPreset, preset: Preset) => void;

/** The heading of each folder of presets. */
const SHELVES = { '': '', mods: 'With mods', machines: 'Machines', finds: 'Found by search' };

export function openCollection(app: App): void {
  const shelves = Object.entries(SHELVES).map(([folder, heading]) => ({
    heading,
    presets: PRESETS.filter((preset) => folderOf(preset) === folder),
  }));
  const view = ({ close }: Dialog): TemplateResult => {
    const choose: Choose = (action, preset) => {
      close();
      action(app, preset);
    };
    return html`<div class="stack">
      <p class="muted">
        Pick one to play it, or apply its rules to the field as it stands. Undo brings your run back.
      </p>
      ${shelves.map(
        ({ heading, presets }) =>
          html`${heading && html`<h3 class="presets-heading">${heading}</h3>`}
            <ul class="presets cards">
              ${presets.map((preset) => card(preset, choose))}
            </ul>`,
      )}
    </div>`;
  };
  const { closed } = openDialog('Collection', view, 'wide');
  const inOrder = shelves.flatMap(({ presets }) => presets);
  fillThumbnails(inOrder, closed).catch(notifyOfError);
}

function card(preset: Preset, choose: Choose): TemplateResult {
  const { id, name, description, scenario } = preset;
  return html`<li class="preset">
    ${thumbnailOf(preset)}
    <button
      type="button"
      class="preset-name"
      aria-describedby="preset-${id}"
      @click=${() => choose(openPreset, preset)}
    >
      ${name}
    </button>
    <p class="help" id="preset-${id}">${description}</p>
    <div class="preset-foot row">
      <span class="help">${scenario.rules.life} ${rulebookText(scenario)}</span>
      <button
        type="button"
        class="button"
        aria-label="Apply rules of ${name}"
        @click=${() => choose(applyPresetRules, preset)}
      >
        Apply rules
      </button>
    </div>
  </li>`;
}
