/** The list of systems, and what is said about one of them. */
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Puzzle } from 'lucide';
import type { About, Rulebook } from '../../../../systems/index.ts';
import type { Finding, Scene } from '../../../lab/walk/scene.ts';
import type { Timing } from '../../../lab/walk/timing.ts';
import { COLORS } from '../../../render/palette.ts';
import { counted, numeral } from '../../../text/names.ts';
import { icon } from '../../widgets/icon.ts';
import { tintOf } from './draw-scene.ts';

const TILE = svg`<rect x="1" y="1" width="10" height="10" rx="2.5" stroke="none" />`;
const SWATCHES: Record<Finding['shape'], TemplateResult> = {
  fill: TILE,
  outline: svg`<rect x="1" y="1" width="10" height="10" rx="2.5" fill="none" />`,
  dashed: svg`<path d="M1 1h10v10H1z" fill-opacity="0.35" stroke-dasharray="2.5" />`,
  dot: svg`<circle cx="6" cy="6" r="2.5" />`,
  badge: svg`<circle cx="8" cy="4" r="2" />`,
  ring: svg`<circle cx="6" cy="6" r="4" fill="none" />`,
  cross: svg`<path d="M2 2l8 8M10 2l-8 8" />`,
  arrow: svg`<path d="M11 6 2 11l2.5-5L2 1z" stroke="none" />`,
};

export function systemList(
  scenes: readonly Scene[],
  current: number,
  timing: Timing | undefined,
  goTo: (at: number) => void,
  switchOf: (about: Scene['about']) => unknown,
): TemplateResult {
  const longest = Math.max(...(timing?.milliseconds ?? [])) || 1;
  const row = ({ about }: Scene, at: number): TemplateResult =>
    html`<li class="${about.mod === null ? '' : 'of-mod'} ${about.isOff ? 'off' : ''}">
      <button
        type="button"
        class="button quiet ${at < current ? 'has-run' : ''}"
        aria-current=${at === current ? 'step' : nothing}
        @click=${() => goTo(at)}
      >
        <span class="name">${about.name}</span>
        ${about.mod === null ? nothing : html`<span class="owner line" title="Of the mod ${about.mod}">${icon(Puzzle)}${about.mod}</span>`}
        <span class="bar" style="--share: ${timing ? timing.milliseconds[at] / longest : 0}"></span>
        <span
          class="time"
          title=${timing ? `The mean of ${counted(timing.runs, 'run')} of this Step` : nothing}
          >${about.isOff ? 'off' : timing ? timeText(timing.milliseconds[at], timing.resolution) : '…'}</span
        >
      </button>
      ${switchOf(about)}
    </li>`;
  return html`<ol class="system-list">
    ${repeat(scenes, ({ about }) => about.name, row)}
  </ol>`;
}

/** What a system does, or what the Step is like without it. */
export function ruleOf({ mod, rule, isOff, whenOff }: Scene['about']): TemplateResult {
  const whose = mod === null ? nothing : html`<b>Mod ${mod}.</b>`;
  return isOff ? html`${whose} <b>Off.</b> ${whenOff ?? `When on: ${rule}`}` : html`${whose} ${rule}`;
}

function timeText(milliseconds: number, resolution: number): string {
  const least = Math.max(resolution, 0.001);
  const microseconds = Math.round(Number((1000 * Math.max(milliseconds, least)).toPrecision(2)));
  return `${milliseconds < least ? '<' : ''}${microseconds < 1000 ? `${microseconds} µs` : `${microseconds / 1000} ms`}`;
}

/** The list is also the key to the stage, where a finding is only a color unless there is room for `shapes`. */
export function findingList({ findings }: Scene, shapes: boolean): TemplateResult {
  const line = (finding: Finding): TemplateResult => {
    const { label, count, shape } = finding;
    const color = shapes ? COLORS[finding.color] : tintOf(finding);
    return html`<li>
      <svg viewBox="0 0 12 12" aria-hidden="true" fill=${color} stroke=${color}>
        ${shapes ? SWATCHES[shape] : TILE}
      </svg>
      ${label} <b>${numeral(count)}</b>
    </li>`;
  };
  if (findings.length === 0) return html`<p class="help">It changes no organism in this Step.</p>`;
  return html`<ul class="findings" aria-label="Figures">
    ${findings.map(line)}
  </ul>`;
}

export function readsAndWrites({ reads, writes }: About, { components }: Rulebook): TemplateResult {
  const name = (data: string): TemplateResult =>
    html`<code class=${Object.hasOwn(components, data) ? 'component' : ''}>${data}</code> `;
  return html`<dl class="access">
    <dt>Reads</dt>
    <dd>${reads.map(name)}</dd>
    <dt>Writes</dt>
    <dd>${writes.map(name)}</dd>
  </dl>`;
}
