import { html, nothing, type TemplateResult } from 'lit-html';
import { isPlain, rulebookOf, type Composition, type ListedSystem } from '../../../systems/index.ts';
import { rulesText } from '../../text/composition.ts';
import { button } from '../widgets/controls.ts';
import { openDialog } from '../widgets/dialog.ts';
import { lazyDialog } from '../widgets/lazy.ts';

const openLicenses = lazyDialog(
  () => import('./licenses.ts'),
  ({ LICENSES }) => openDialog('Third-party licenses', () => LICENSES, 'wide'),
);

const RULES = html` <p>
    The field is a square of sites, each with eight neighbors. A living organism carries a compass, with one
    of eight
    <b>headings</b> and a <b>sense</b> in which it turns, and clocks for its fever and its break.
  </p>
  <h3>One Step, always in this order</h3>
  <ol class="stack">
    <li>
      <b>Freeze.</b> Every site's living neighbors are counted, those on break too. All that follows is
      decided from this one picture.
    </li>
    <li>
      <b>Infect.</b> Organisms that touch, even at a corner, form a cluster. If one of them is ill, or has at
      least the threshold of neighbors, the whole cluster is a <b>body</b> at once. New patients get the full
      duration, and running fevers are never topped up. An organism on its break cannot start, catch or pass
      on a fever.
    </li>
    <li>
      <b>Vote.</b> Each member pulls along its heading, all equally hard. The body proposes to move one site
      in the direction nearest to the sum. It rests if the sum is zero or lies exactly between two directions.
    </li>
    <li>
      <b>Arbitrate.</b> The whole body stays if any member would cross a bounded edge or land on an outsider,
      even one about to die. The remaining bodies claim their targets, and all that claim the same site stay.
      The rest move. Moving or not, no member of a body can die.
    </li>
    <li>
      <b>Life.</b> Everyone outside a body survives or dies by the survival counts. An empty site is born by
      the birth counts, unless a body arrives on it. A site that a body is leaving is not born in this Step.
    </li>
    <li><b>Commit.</b> Fevers, moves, deaths and births happen together. A newborn is healthy.</li>
    <li>
      <b>Tick.</b> Each survivor's fever counts down, and starts the break as it ends; otherwise its break
      counts down. Once in every interval, its heading turns one place in its sense. Newborns start counting
      in the next Step.
    </li>
  </ol>
  <p>
    With duration 3 and break 1, an organism that falls ill in Step 10 is safe in Steps 10 to 12, faces Life
    in Step 13, and can fall ill again in Step 14. Each has its own clocks, so a late recruit outlasts its
    body.
  </p>
  <h3>Edits</h3>
  <p>
    A change of rule, mod or edges affects later Steps only. Painting, erasing or setting an organism wipes
    the record of the last Step.
  </p>
  <h3>What the two seeds fix</h3>
  <p>
    The <b>world seed</b> decides who is alive in the opening, and nothing else. The <b>compass seed</b> gives
    every site its own endless list of compasses, and each organism born or painted there takes the next one.
    A mod that leaves something to chance draws from that seed too. Nothing else is random, and votes are
    added exactly, so the same opening and the same edits give the same run on every machine.
  </p>
  <div class="row">${button({ label: 'Third-party licenses', run: openLicenses })}</div>`;

/** `sandbox` is the composition of the sandbox's run. */
export function openRules(sandbox: Composition): void {
  const content = html`<div class="prose stack">
    ${isPlain(sandbox) ? nothing : departures(sandbox)} ${RULES}
  </div>`;
  openDialog('Rules & reproducibility', () => content);
}

function departures(composition: Composition): TemplateResult {
  const { systems } = rulebookOf(composition);
  const change = ({ name, mod, isOff, rule, whenOff }: ListedSystem, at: number): unknown => {
    const whose = mod === null || mod === name ? '' : `, of the mod ${mod},`;
    if (isOff) return html`<li><b>${name}</b>${whose} is off. ${whenOff}</li>`;
    if (mod === null) return nothing;
    return html`<li>
      <b>${name}</b>${whose} runs ${at === 0 ? 'first' : `after ${systems[at - 1].name}`}. ${rule}
    </li>`;
  };
  return html`<h3>What differs in your run</h3>
    <p>The sandbox follows ${rulesText(composition)}.</p>
    <ul class="stack">
      ${systems.map(change)}
    </ul>
    <h3>The plain rules</h3>`;
}
