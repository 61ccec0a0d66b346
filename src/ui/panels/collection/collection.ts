import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { Preset } from '../../../formats/preset.ts';
import type { App } from '../app.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import './collection.css';
import { applyPresetRules, isFind, openPreset, PRESETS } from './presets.ts';
import { fillThumbnails, thumbnailOf } from './thumbnails.ts';

export function openCollection(app: App): void {
  const { body, close } = openDialog('Collection', { wide: true });
  const choosing = (action: typeof openPreset) => (preset: Preset) => {
    close();
    action(app, preset);
  };
  const cards = (presets: readonly Preset[]): TemplateResult =>
    html`<ul class="presets">
      ${presets.map((preset) => card(preset, choosing(openPreset), choosing(applyPresetRules)))}
    </ul>`;

  const finds = PRESETS.filter(isFind);
  const others = PRESETS.filter((preset) => !isFind(preset));
  render(
    html`<div class="stack">
      <p class="muted">
        Pick one to play it, or apply its rules to the field as it stands. Undo brings your run back.
      </p>
      ${cards(others)}
      ${
        finds.length > 0
          ? html`<h3 class="presets-heading">Found by search</h3>
              ${cards(finds)}`
          : nothing
      }
    </div>`,
    body,
  );
  fillThumbnails([...others, ...finds], () => body.isConnected).catch(notifyOfError);
}

function card(
  preset: Preset,
  open: (preset: Preset) => void,
  apply: (preset: Preset) => void,
): TemplateResult {
  const { id, name, description, scenario } = preset;
  return html`<li class="preset">
    ${thumbnailOf(preset)}
    <button type="button" class="preset-name" aria-describedby="preset-${id}" @click=${() => open(preset)}>
      ${name}
    </button>
    <p class="help" id="preset-${id}">${description}</p>
    <div class="preset-foot">
      <span class="help">${scenario.rules.life}</span>
      <button type="button" class="button" aria-label="Apply rules of ${name}" @click=${() => apply(preset)}>
        Apply rules
      </button>
    </div>
  </li>`;
}
