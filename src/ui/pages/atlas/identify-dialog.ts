import { proxy } from 'comlink';
import { html, nothing, type TemplateResult } from 'lit-html';
import { BadgeCheck, Eye } from 'lucide';
import { compositionOf, MAX_SIZE, type Composition } from '../../../../systems/index.ts';
import { fitOrganisms, scenarioOf, type Scenario } from '../../../formats/scenario.ts';
import type { Identity, Tally, Thing } from '../../../lab/identify/identity.ts';
import { extentOf, shifted } from '../../../lab/identify/pose.ts';
import { courseText, doubtText, emissionsText, fateText, nounOf } from '../../../lab/identify/text.ts';
import { signal } from '../../../signals.ts';
import { capitalized, counted, numeral } from '../../../text/names.ts';
import { namedScenario, type App } from '../../panels/app.ts';
import { fullRecording } from '../../panels/share/exports.ts';
import { button } from '../../widgets/controls.ts';
import { openDialog, type Dialog } from '../../widgets/dialog.ts';
import { icon } from '../../widgets/icon.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { progressView } from '../../widgets/progress.ts';
import { jobWorker } from '../../workers.ts';
import { CARDS_AT_A_TIME, objectCard } from './object-card.ts';
import './identify.css';

const SMALLEST_FIELD = 40;

/** Says what becomes of the selected area, or else the whole field. Closing the dialog cancels it. */
export function openIdentify(app: App): void {
  const { store } = app;
  const area = store.area.value;
  const composition = compositionOf(store.asked);
  const subject = area ? `The selected ${area[2]} × ${area[3]} area` : 'The whole field';
  const answer = signal<Identity | null>(null);
  const watched = signal({ steps: 0, share: 0 });
  const shown = signal(CARDS_AT_A_TIME);

  const card = (thing: Thing, dialog: Dialog, badge: string, more = ''): TemplateResult => {
    const title = capitalized(nounOf(thing));
    const play = (): void => {
      dialog.close();
      const scenario = namedScenario(scenarioOfThing(thing, composition), title);
      app.open({ scenario }, { label: 'opening an object', play: true, view: { speed: 15 } });
    };
    return objectCard({ thing, composition, title, badge, more, play });
  };
  const cardsOf = (tally: Tally, dialog: Dialog): TemplateResult[] => {
    const emitted = new Map(tally.emits.map((one) => [one.id, one]));
    return [
      card(tally, dialog, `× ${numeral(tally.count)}`, remarkOn(tally)),
      ...Array.from(emitted.values(), (one) => card(one, dialog, 'Emitted')),
    ];
  };
  const view = (dialog: Dialog): TemplateResult => {
    const identity = answer.value;
    const objects = identity?.objects ?? [];
    const showMore = (): void => void (shown.value += CARDS_AT_A_TIME);
    const working = (): TemplateResult => {
      const { steps, share } = watched.value;
      return progressView({ text: `Step ${numeral(steps)}`, name: 'Identifying', share, stop: dialog.close });
    };
    return html`<div class="identify stack">
      <p class="muted">${subject}, taken alone on an open plane:</p>
      <p class="answer" role="status">${identity ? fateText(identity) : 'Watching what becomes of it…'}</p>
      ${identity ? proofView(identity) : working()}
      ${
        objects.length > 0
          ? html`<ul class="cards" aria-label="Objects">
              ${objects.slice(0, shown.value).map((tally) => cardsOf(tally, dialog))}
            </ul>`
          : nothing
      }
      ${objects.length > shown.value ? button({ label: 'Show more', run: showMore }) : nothing}
    </div>`;
  };
  const { close, closed } = openDialog('Identify', view, 'roomy');

  const worker = jobWorker('lab');
  const onProgress = proxy((steps: number, share: number) => void (watched.value = { steps, share }));
  worker
    .call(async (lab) => lab.identify(await fullRecording(store), area, onProgress), { signal: closed })
    .finally(() => worker.end())
    .then(
      (identity) => (answer.value = identity),
      (error: unknown) => {
        if (closed.aborted) return;
        close();
        notifyOfError(error);
      },
    );
}

function proofView(identity: Identity): unknown {
  if (identity.kind === 'unknown')
    return html`<p class="help">Select a smaller area to identify a part of it.</p>`;
  return identity.proved
    ? html`<p class="proof proved">
        ${icon(BadgeCheck)}<span><b>Proved.</b> This holds forever.</span>
      </p>`
    : html`<p class="proof">
        ${icon(Eye)}<span><b>Observed.</b> ${doubtText(identity)}</span>
      </p>`;
}

function remarkOn(tally: Tally): string {
  if (tally.emits.length > 0) return `Gives off ${emissionsText([{ ...tally, count: 1 }])}`;
  const others = tally.courses.slice(1);
  const count = others.reduce((sum, course) => sum + course.count, 0);
  if (others.length === 1) return `${counted(count, 'goes', 'go')} ${courseText({ ...tally, ...others[0] })}`;
  return count > 0 ? `${numeral(count)} go other ways` : '';
}

/** An emitter gets walls, since on a torus its shots would come round to hit it. */
function scenarioOfThing({ organisms, kind }: Thing, composition: Composition): Scenario {
  const sides = [extentOf(organisms, 'x')[1], extentOf(organisms, 'y')[1]];
  const size = Math.min(MAX_SIZE, Math.max(SMALLEST_FIELD, 3 * Math.max(...sides)));
  const [left, top] = sides.map((side) => (size - side) >> 1);
  const placed = shifted(fitOrganisms(organisms, composition), left, top);
  const edges = kind === 'emits' ? 'bounded' : 'torus';
  return scenarioOf({ opening: { size, compassSeed: 1, organisms: placed }, edges, ...composition });
}
