/** The first step of a new puzzle: which field it starts from. The sandbox's run is only read. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ChevronLeft } from 'lucide';
import { forEachSite, type Organism, type Point, type Rectangle } from '../../../../systems/index.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import { croppedField, fieldOf, fitsPuzzle } from '../../../puzzles/draft-field.ts';
import { newDraft } from '../../../puzzles/draft.ts';
import { PUZZLE_LIMITS } from '../../../puzzles/schema.ts';
import type { Frame } from '../../../session/frame.ts';
import { pointIn } from '../../../session/picture.ts';
import { boundsOf } from '../../../session/stamp.ts';
import { signal } from '../../../signals.ts';
import type { Page } from '../../panels/app.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { card } from '../learn/card.ts';
import type { Learn } from '../learn/learn.ts';
import { pictureOf, startDraft } from '../learn/drafts.ts';

/** Small enough to tap on a phone. */
const HANDY_SIZE = 12;

type Choice = readonly [name: string, field: Scenario];

export function createFieldChooser(learn: Learn): Page {
  const { store } = learn.app;
  const choices = signal<readonly Choice[] | null>(null);
  const reading = whileShown(() => {
    const read = (frame: Frame | null): unknown =>
      frame && choicesOf(store, frame).then((found) => (choices.value = found), notifyOfError);
    store.pausePlay();
    return store.everyFrame.subscribe(read);
  });
  const view = liveView(
    element('section', 'field-chooser stack'),
    () =>
      html`<div class="maker-head line">
          ${button({ label: 'Back to the map', icon: ChevronLeft, look: 'quiet icon-only', run: () => learn.showMap() })}
          <h2>Make a puzzle</h2>
        </div>
        <p class="help">
          Choose its field, which takes the sandbox's rules. You can draw on it afterward, and the sandbox
          keeps its run.
        </p>
        <div class="cards">${choices.value?.map(choiceCard)}</div>
        ${limitNote(store.asked.opening.size)}${reading}`,
  );
  return { view };
}

function choiceCard([name, field]: Choice): TemplateResult {
  const run = (): void => startDraft(newDraft(field), 'replace');
  return card({ name, note: `${field.size} × ${field.size}`, picture: pictureOf(field), run });
}

function limitNote(size: number): TemplateResult {
  const most = PUZZLE_LIMITS.size;
  return html`<p class="help">
    ${size > most ? `The sandbox's field is ${size} wide, and a puzzle's is at most ${most}.` : nothing} To
    choose a part yourself, mark a rectangle up to ${most} wide with the Select tool in the
    <a href="#sandbox">sandbox</a>.
  </p>`;
}

async function choicesOf(store: Store, { size, edges, rules, mods, off, picture }: Frame): Promise<Choice[]> {
  const around = { size, edges, rules, mods, off, compassSeed: store.asked.opening.compassSeed };
  const organismsIn = (area: Rectangle): Promise<Organism[]> => store.ask((host) => host.organismsIn(area));
  const crop = async (area: Rectangle, roomy = false): Promise<Scenario> =>
    croppedField(around, area, await organismsIn(area), { roomy });
  const sites: Point[] = [];
  forEachSite(picture.alive, (site) => sites.push(pointIn(picture, site)));
  const [whole, marked, drawing]: [Rectangle, Rectangle | null, Rectangle] = [
    [0, 0, size, size],
    store.area.value,
    boundsOf(sites),
  ];
  const choices: Choice[] = [];

  if (marked && fitsPuzzle(marked)) choices.push(['The marked rectangle', await crop(marked)]);
  if (fitsPuzzle(whole)) choices.push(["The sandbox's field", fieldOf(around, await organismsIn(whole))]);
  if (sites.length > 0 && fitsPuzzle(drawing)) {
    const field = await crop(drawing, true);
    if (field.size < size) choices.push(['Cropped to the drawing', field]);
  } else if (sites.length > 0) {
    const corner = (size - HANDY_SIZE) >> 1;
    const field = await crop([corner, corner, HANDY_SIZE, HANDY_SIZE]);
    if (field.organisms?.length) choices.push(["The sandbox's middle", field]);
  }
  return [...choices, ['A blank field', fieldOf({ ...around, size: HANDY_SIZE, edges: 'bounded' }, [])]];
}
