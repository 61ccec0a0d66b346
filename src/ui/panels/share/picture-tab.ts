import { fromUint8Array } from 'js-base64';
import { compositionOf } from '../../../../systems/index.ts';
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Download } from 'lucide';
import type { IllustrationOptions } from '../../../render/illustration/illustration.ts';
import type { FieldSubject } from '../../../render/illustration/of-field.ts';
import type { PlotSubject } from '../../../render/illustration/of-plot.ts';
import { capitalized } from '../../../text/names.ts';
import { button, element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { wholePlot } from '../timeline/export-plot.ts';
import { fileName } from './exports.ts';
import { fileJob } from '../file-worker.ts';
import { createGifForm } from './gif-form.ts';
import { optionSwitch, type TabContext } from './tab.ts';

/** Kept until the page is left, since the figures of one paper should match. */
const options: IllustrationOptions = {};

export function fillPictureTab(panel: HTMLElement, { app, generation, closed }: TabContext): void {
  const { store } = app;
  const gifForm = createGifForm(app, generation, closed);
  const preview = Object.assign(element('img'), { alt: 'Preview of the figure' });
  let showsPlot = false;
  let plot: ReturnType<typeof wholePlot> | undefined;
  let previews = 0;

  const subjectOnShow = async (): Promise<FieldSubject | PlotSubject | null> => {
    const { frame, asked } = store;
    if (!frame) return null;
    const { size, edges, picture } = frame;
    const { name, description } = asked.log.origin;
    const subject = { size, edges, ...compositionOf(frame), generation: frame.generation, name, description };
    if (!showsPlot)
      return {
        ...subject,
        picture,
        view: { ...store.view, camera: store.camera },
        selection: asked.selection,
      };
    plot ??= wholePlot(store, closed);
    // A replay that was stopped is begun again by the next press.
    plot.catch(() => (plot = undefined));
    return { ...subject, ...(await plot) };
  };

  const save = async (format: 'png' | 'svg'): Promise<void> => {
    const chosen = { ...options };
    const subject = await subjectOnShow();
    if (!subject) return;
    const file = await fileJob('Saving the figure', (files) =>
      files.makeIllustration(subject, chosen, format),
    );
    download(fileName(app, `${'picture' in subject ? subject.generation : 'plot'}.${format}`), file);
  };

  const renewPreview = async (): Promise<void> => {
    const number = ++previews;
    preview.ariaBusy = 'true';
    const subject = await subjectOnShow();
    if (!subject || number !== previews) return;
    const file = await fileJob(
      'Drawing the figure',
      (files) => files.makeIllustration(subject, options, 'png'),
      closed,
    );
    // As data, which a content policy must allow for thumbnails anyway.
    const src = `data:image/png;base64,${fromUint8Array(new Uint8Array(await file.arrayBuffer()))}`;
    if (number === previews) Object.assign(preview, { src, ariaBusy: 'false' });
  };

  const choice = (labels: string[], second: boolean, set: (second: boolean) => void): TemplateResult =>
    html`<div class="choice">
      ${labels.map((label, at) =>
        button({ label, pressed: second === (at === 1), run: () => (set(at === 1), update()) }),
      )}
    </div>`;
  const option = (name: keyof IllustrationOptions): TemplateResult =>
    optionSwitch(capitalized(name), Boolean(options[name]), (on) => ((options[name] = on), update()));
  const saveButton = (format: 'png' | 'svg'): TemplateResult =>
    button({
      label: `Save ${format.toUpperCase()}`,
      icon: Download,
      look: format === 'png' ? 'primary' : '',
      run: () => void save(format).catch(notifyOfError),
    });

  const update = (): void => {
    render(
      html`<section class="figure-form">
          <div class="figure-preview">${preview}</div>
          <div class="stack">
            <div class="choices">
              ${choice(['Field', 'Plot'], showsPlot, (wanted) => (showsPlot = wanted))}
              ${choice(['Dark', 'Light'], Boolean(options.light), (light) => (options.light = light))}
            </div>
            <div class="options">
              ${(['legend', 'caption', 'generation', 'rules'] as const).map(option)}
              ${store.asked.selection && !showsPlot ? option('selection') : nothing}
            </div>
            <div class="choices">${saveButton('png')} ${saveButton('svg')}</div>
          </div>
        </section>
        <section class="stack">
          <h3>Clip</h3>
          ${gifForm}
          <p class="help">Pictures follow your zoom and colors, and a clip your speed.</p>
        </section>`,
      panel,
    );
    renewPreview().catch(notifyOfError);
  };
  update();
}
