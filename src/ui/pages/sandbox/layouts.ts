/** The sandbox's parts, arranged for a wide window or a compact one. Tab follows the order that they have here. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Compass, Dices, SlidersHorizontal, type IconNode } from 'lucide';
import { button, type ButtonOptions } from '../../widgets/controls.ts';
import { noticeSlot } from '../../widgets/notices.ts';
import type { Actions } from './actions.ts';

export type Sheet = 'Tools' | 'Inspector' | 'Tune';

type StagePart = 'stage' | 'banner' | 'tools' | 'camera' | 'legend';
type RunPart =
  'status' | 'timeline' | 'speed' | 'rail' | 'caption' | 'inspector' | 'offer' | 'compare' | 'railToggle';

export interface Parts extends Record<StagePart | RunPart | 'systems', unknown> {
  readonly actions: Actions & Record<'fullScreen' | 'guide' | 'paste', ButtonOptions>;
}

/** The stage spans the window, the panels float at its sides, and one dock lies under it. */
export function wideLayout(parts: Parts): TemplateResult {
  const { play, doodle, stepBack, step, undo, redo, reset, clear, randomize, fullScreen, guide } =
    parts.actions;
  return html`<section class="dock" aria-label="Transport">
      <div class="transport line">${[play, stepBack, step].map(button)} ${parts.speed}</div>
      <div class="progress">${parts.status} ${parts.timeline}</div>
      <div class="restarts line">${[reset, clear, randomize, doodle].map(button)}</div>
    </section>
    <div class="doing">${parts.tools} ${parts.rail}</div>
    ${parts.railToggle}
    <div class="stage-box">${parts.stage} ${parts.banner}</div>
    <div class="side">
      <div class="reading stack">
        <div class="guides stack">${parts.caption} ${parts.legend} ${noticeSlot('instead')}</div>
        ${parts.inspector} ${parts.offer}
      </div>
      ${noticeSlot()}
      <div class="corner">
        ${parts.compare} ${[undo, redo, guide].map(button)} ${parts.camera} ${button(fullScreen)}
      </div>
    </div>`;
}

export interface SheetState {
  readonly open: Sheet | null;
  readonly toggle: (sheet: Sheet) => void;
  /** Of the tool in hand. */
  readonly toolIcon: IconNode;
  readonly isUpright: boolean;
}

/**
 * The stage and Play are pinned, and one sheet rises between them. Upright, the stage takes all the room that no sheet
 * does, and words lie over it; on its side, they have a place in the column.
 */
export function compactLayout(
  parts: Parts,
  { open, toggle, toolIcon, isUpright }: SheetState,
): TemplateResult {
  const { play, doodle, stepBack, step, undo, redo, reset, clear, randomize, fullScreen, guide, paste } =
    parts.actions;
  const tab = (label: Sheet, icon: IconNode): TemplateResult =>
    button({ label, icon, look: 'quiet tab', pressed: open === label, run: () => toggle(label) });
  const captionIsInTools = isUpright && open === 'Tools';
  const about = html`${open ? nothing : parts.banner}
    <div class="words">${captionIsInTools ? nothing : parts.caption} ${parts.offer}</div>
    ${noticeSlot()}`;
  return html`<div class="stage-box">${parts.stage} ${isUpright ? about : nothing}</div>
    <div class="guides stack">${parts.legend} ${parts.status} ${noticeSlot('instead')}</div>
    ${isUpright ? nothing : html`<div class="about">${about}</div>`} ${parts.timeline}
    <div class="tabs">
      ${tab('Tools', toolIcon)} ${tab('Inspector', Compass)} ${tab('Tune', SlidersHorizontal)}
      ${parts.compare} ${[undo, { ...redo, look: `${redo.look} redo` }].map(button)}
    </div>
    <div class="sheets" ?hidden=${!open}>
      <div class="sheet" ?hidden=${open !== 'Tools'}>
        ${parts.tools}
        <div class="row">
          ${[clear, paste].map(button)} ${parts.camera} ${[fullScreen, guide].map(button)}
        </div>
        ${captionIsInTools ? parts.caption : nothing}
      </div>
      <div class="sheet" ?hidden=${open !== 'Inspector'}>${parts.inspector}</div>
      <div class="sheet" ?hidden=${open !== 'Tune'}>${parts.speed} ${parts.rail}</div>
      ${open ? parts.banner : nothing} ${noticeSlot()}
    </div>
    <section class="play-bar" aria-label="Transport">
      ${[{ ...randomize, icon: Dices, look: 'randomize' }, reset, play, doodle].map(button)}
      ${[stepBack, step].map((options) => button({ ...options, look: 'icon-only steps' }))}
    </section>`;
}

export function fullScreenLayout({ stage, banner, systems, actions }: Parts): TemplateResult {
  const { play, step, fullScreen } = actions;
  return html`<div class="stage-box">${stage} ${banner}</div>
    ${noticeSlot()}
    <section class="corner" aria-label="Transport">
      ${systems} ${[play, { ...step, look: 'icon-only' }, fullScreen].map(button)}
    </section>`;
}
