/** The ways to take a map or a curve away: a link, files, and the commands that give the same bytes. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, Terminal } from 'lucide';
import { writeLink } from '../../../formats/link.ts';
import { commandsOf, drawnOf, linkOfRequest, type Request } from '../../../lab/sweep/request.ts';
import { svgOfSweep } from '../../../charts/svg.ts';
import { giveLink } from '../../panels/share/give-link.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { copyBox } from '../../widgets/inputs.ts';
import type { SweepMap } from './sweep-map.ts';

const FILES = {
  svg: { title: 'Figure', name: 'shared-fever-atlas.svg', what: 'An SVG on white, for slides and paper' },
  runs: { title: 'Runs', name: 'shared-fever-atlas.csv', what: 'A CSV with a row for each run' },
  summary: {
    title: 'Means',
    name: 'shared-fever-atlas-means.csv',
    what: 'A CSV of means and standard errors',
  },
};
const FIELD_FILE = 'shared-fever-atlas.json';

type FileKind = keyof typeof FILES;

function saveFile(kind: FileKind, map: SweepMap, request: Request): void {
  const write = {
    svg: () => svgOfSweep(map.sweep, drawnOf(request), map.cells.value),
    runs: () => map.csv(),
    summary: () => map.summary(),
  }[kind];
  download(FILES[kind].name, write());
}

export function shareMap(map: SweepMap, request: Request): void {
  const noun = drawnOf(request).isCurve ? 'curve' : 'map';
  const scenario = map.sweep.base;
  const place = linkOfRequest(request);
  const commands = commandsOf(request, writeLink({ scenario }) ?? FIELD_FILE);
  const saveField = async (): Promise<void> => download(FIELD_FILE, JSON.stringify(scenario));

  const fileSection = (kind: FileKind): TemplateResult => {
    const { title, name, what } = FILES[kind];
    const text = `${commands[kind]} > ${name}`;
    return html`<section class="stack" aria-label=${title}>
      <h3>${title}</h3>
      <div class="row">
        ${button({ label: 'Save', icon: Download, run: () => saveFile(kind, map, request) })}
        <p class="help">${what}.</p>
      </div>
      <div class="row fill-row">
        ${copyBox('Command for the same bytes', text)}
        ${button({ label: 'Copy command', icon: Terminal, run: () => copyToClipboard({ text, notice: 'Command copied.' }) })}
      </div>
    </section>`;
  };
  const more = (): TemplateResult =>
    html`<div class="stack sections">
      ${place === null ? html`<p>The commands read the field from the file above.</p>` : nothing}
      ${map.work.state.value === 'finished' ? nothing : html`<p>Not every run has been played, so a file saved now holds only some.</p>`}
      ${(['svg', 'runs', 'summary'] as const).map(fileSection)}
    </div>`;
  giveLink(place === null ? 'field' : noun, async () => ({
    fragment: place === null ? null : `#atlas/${place}`,
    about: `Plays the same runs for whoever opens it, and draws the same ${noun}.`,
    saveFile: saveField,
    more,
  }));
}
