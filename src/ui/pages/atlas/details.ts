import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, Play } from 'lucide';
import { coursesOf, csvOfCourses } from '../../../charts/curves.ts';
import { svgOfCourses } from '../../../charts/svg.ts';
import { cellLabel } from '../../../lab/sweep/labels.ts';
import { measureText, type Measure } from '../../../lab/sweep/measures.ts';
import type { Drawn } from '../../../lab/sweep/request.ts';
import { lastGeneration, measuresIn, scenarioOfRun, type Sweep } from '../../../lab/sweep/sweep.ts';
import { ENDING_LOOKS } from '../../../charts/tiles.ts';
import { setupAt } from '../../../formats/scenario.ts';
import { computed, signal, type ReadonlySignal } from '../../../signals.ts';
import { rulesText } from '../../../text/composition.ts';
import { counted } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { listBox } from '../../widgets/inputs.ts';
import { createChartView } from './chart-view.ts';
import type { Pointing } from './pointing.ts';
import type { Source } from './sources.ts';
import type { PlayedRun, SweepMap } from './sweep-map.ts';

const FILE = 'shared-fever-over-time';

/** Gives the template of the picked cell: its runs, their courses over time, and the spread of every measure. */
export function createDetails(
  map: ReadonlySignal<SweepMap>,
  pointing: Pointing,
  play: (index: number) => void,
): (drawn: Drawn, source: Source | undefined) => TemplateResult {
  const chosen = signal('');
  const timed = computed(() => measuresIn(map.value.sweep).filter(({ hasCourse }) => hasCourse));
  const course = computed(() => {
    const called = (wanted: string): Measure | undefined => timed.value.find(({ name }) => name === wanted);
    return called(chosen.value) ?? called('infected')!;
  });
  const runs = computed(() => map.value.cells.value[pointing.cell.value ?? -1] ?? []);
  const courses = createChartView({
    name: 'Each seed over time',
    chart: () => coursesOf(map.value.sweep, course.value, runs.value),
    seeds: () => map.value.sweep.seeds,
    pointing,
    play,
  });

  return (drawn, source) => {
    const { sweep } = map.value;
    const cell = pointing.cell.value;
    if (cell === null) return drawn.isCurve ? curveGuide(sweep, drawn.measure, source) : mapGuide(sweep);
    const title = html`<h3>${cellLabel(sweep, cell)}</h3>`;
    if (runs.value.length === 0)
      return html`${title}
        <p id="atlas-spread" class="muted">Not played yet.</p>`;
    const picked = runs.value.find(({ index }) => index === pointing.run.value);
    const rules = rulesText(setupAt(scenarioOfRun(sweep, cell * sweep.seeds), 0));
    const saveCsv = (): void => download(`${FILE}.csv`, csvOfCourses(sweep, course.value, runs.value));
    const saveSvg = (): void => download(`${FILE}.svg`, svgOfCourses(sweep, course.value, cell, runs.value));
    return html`<div>${title} ${drawn.isCurve ? nothing : html`<p class="help">${rules}</p>`}</div>
      ${
        drawn.isCurve
          ? picked && pickedView(sweep, drawn.measure, picked, play)
          : html`<div class="seeds cards">${runs.value.map((run) => seedView(sweep, run, play))}</div>`
      }
      ${listBox({
        label: 'Over time',
        options: timed.value.map(({ name, label }) => [name, label]),
        value: course.value.name,
        write: (name) => (chosen.value = name),
      })}
      ${courses}
      <div class="course-files row" role="group" aria-label="Export over time">
        ${Object.entries({ CSV: saveCsv, SVG: saveSvg }).map(([label, run]) => button({ label, icon: Download, look: 'quiet', hint: `Export this chart as ${label}`, run }))}
      </div>
      <dl id="atlas-spread" class="spread">
        ${measuresIn(sweep).map(
          (measure) =>
            html`<dt class="muted" title=${measure.meaning}>${measure.label}</dt>
              <dd>${rangeText(sweep, measure, runs.value)}</dd>`,
        )}
      </dl>`;
  };
}

function mapGuide({ steps, seeds }: Sweep): TemplateResult {
  return html`<h3>Pick a tile</h3>
    <p class="muted">
      Most rules die out or jam, and the lively ones lie between. Each tile is one set of rules after
      ${counted(steps, 'Step')}, tried from ${counted(seeds, 'seed')}. ${howToPick()}
    </p>
    <dl class="meanings">
      ${Object.values(ENDING_LOOKS).map(
        ({ name, color, meaning }) =>
          html`<dt class="key" style="--tone: ${color}">${name}</dt>
            <dd class="help">${meaning}</dd>`,
      )}
    </dl>
    ${howToType()}`;
}

function curveGuide(
  { steps }: Sweep,
  { label, meaning }: Measure,
  source: Source | undefined,
): TemplateResult {
  return html`<h3>${source?.answer ? source.hint : 'Pick a run'}</h3>
    ${source?.answer ? html`<p>${source.answer}</p>` : nothing}
    <p class="muted"><b>${label}.</b> ${meaning.replace(/\.$/, '')}.</p>
    <p class="muted">
      The line is the mean over the seeds, and a bar is one standard deviation either way. Each dot is a run
      of ${counted(steps, 'Step')}. ${howToPick()}
    </p>
    ${howToType()}`;
}

function howToPick(): TemplateResult {
  return html`<span class="for-pointer"
      >Point at one for its measures, and click it to play that very run.</span
    >
    <span class="for-touch">Tap one for its measures, and again to play that very run.</span>`;
}

function howToType(): TemplateResult {
  return html`<p class="help">Values are a list such as 2, 4, 8, or a range: 10..40:5 goes in fives.</p>`;
}

function seedOf({ seeds }: Sweep, { index }: PlayedRun): number {
  return (index % seeds) + 1;
}

function pickedView(
  sweep: Sweep,
  measure: Measure,
  run: PlayedRun,
  play: (index: number) => void,
): TemplateResult {
  return html`<div class="picked row">
    <p aria-live="polite">Seed ${seedOf(sweep, run)}: <b>${rangeText(sweep, measure, [run])}</b></p>
    ${button({ label: `Play seed ${seedOf(sweep, run)}`, icon: Play, run: () => play(run.index) })}
  </div>`;
}

function seedView(sweep: Sweep, run: PlayedRun, play: (index: number) => void): unknown {
  if (!run.thumbnail) return nothing;
  const { name, color } = ENDING_LOOKS[run.measures.ending];
  const label = `Play seed ${seedOf(sweep, run)}: ${name}`;
  return html`<button
    type="button"
    class="tile"
    style="--tone: ${color}"
    aria-label=${label}
    title=${label}
    @click=${() => play(run.index)}
  >
    ${run.thumbnail}<span class="caption">${name}</span>
  </button>`;
}

/** The least and the most, such as "12% to 30%", or "118 to over 200" if some runs outlast the Steps. */
function rangeText(sweep: Sweep, measure: Measure, runs: readonly PlayedRun[]): string {
  const values = runs.flatMap(
    ({ measures }) => measure.of(measures) ?? (measure.name === 'endedAt' ? Infinity : []),
  );
  if (values.length === 0) return 'none';
  const ends = [Math.min(...values), Math.max(...values)].map((end) =>
    end === Infinity ? `over ${measureText(measure, lastGeneration(sweep))}` : measureText(measure, end),
  );
  return ends[0] === ends[1] ? ends[0] : ends.join(' to ');
}
