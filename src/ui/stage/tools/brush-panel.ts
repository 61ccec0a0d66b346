import { html, nothing, type TemplateResult } from 'lit-html';
import { Dices } from 'lucide';
import { BRUSH_SIZES } from '../../../session/brush.ts';
import { button } from '../../widgets/controls.ts';
import { HEADING_ICONS, headingPad, senseButtons, senseIcon } from '../../widgets/headings.ts';
import { icon } from '../../widgets/icon.ts';
import type { Panel } from '../tool.ts';
import { panelGroup } from './stamp-palette.ts';

export const BRUSH_PANEL: Panel = {
  name: 'Brush',
  content({ brushSize, brushHeading, brushSense }) {
    const sizes = BRUSH_SIZES.map((size) =>
      button({ label: String(size), pressed: size === brushSize.value, run: () => (brushSize.value = size) }),
    );
    const byChance = (what: string, chosen: typeof brushHeading | typeof brushSense): TemplateResult =>
      button({
        label: `${what} by chance`,
        icon: Dices,
        look: 'icon-only',
        pressed: chosen.value === null,
        run: () => (chosen.value = null),
      });
    const pad = headingPad(
      'Heading',
      brushHeading.value,
      (heading) => (brushHeading.value = heading),
      byChance('Heading', brushHeading),
    );
    const senses = senseButtons(brushSense.value, (sense) => (brushSense.value = sense));
    return html`<div class="stage-brush-settings">
      ${panelGroup('Brush size', 'pad', sizes)} ${panelGroup('Heading', 'pad', pad)}
      ${panelGroup('Sense', 'pad', [...senses, byChance('Sense', brushSense)])}
    </div>`;
  },
  badge: ({ brushSize: { value: size }, brushTraits: { heading, sense } = {} }) => [
    size > 1 ? size : nothing,
    heading === undefined ? nothing : icon(HEADING_ICONS[heading]),
    sense === undefined ? nothing : icon(senseIcon(sense)),
  ],
};
