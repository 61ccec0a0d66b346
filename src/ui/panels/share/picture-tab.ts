import { fromUint8Array } from 'js-base64';
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download } from 'lucide';
import type { IllustrationOptions } from '../../../render/illustration/illustration.ts';
import type { FieldSubject } from '../../../render/illustration/of-field.ts';
import type { PlotSubject } from '../../../render/illustration/of-plot.ts';
import { signal, untracked, watch } from '../../../signals.ts';
import { capitalized } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { boundTo, choice } from '../../widgets/inputs.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { wholePlot } from '../timeline/export-plot.ts';
import { fieldSubjectOf, fileName, subjectOf } from './exports.ts';
import { fileJob } from '../file-worker.ts';
import { createGifForm } from './gif-form.ts';
import { optionSwitch, type Tab, type TabContext } from './tab.ts';

/** Kept until the page is left, since the figures of one paper should match. */
const options = signal<IllustrationOptions>({});

const SUBJECTS = [
  [false, 'Field'],
  [true, 'Plot'],
] as const;
const THEMES = [
  [false, 'Dark'],
  [true, 'Light'],
] as const;

export function createPictureTab({ app, generation, closed }: TabContext): Tab {
  const { store } = app;
  const gifForm = createGifForm(app, generation, closed);
  const showsPlot = signal(false);
  const preview = signal<{ src?: string; isStale: boolean }>({ isStale: true });
  let plot: ReturnType<typeof wholePlot> | undefined;
  let previews = 0;

  const subjectFor = async (isPlot: boolean): Promise<FieldSubject | PlotSubject | null> => {
    const { frame } = store;
    if (!frame) return null;
    if (!isPlot) return fieldSubjectOf(store, frame);
    plot ??= wholePlot(store, closed);
    // A replay that was stopped is begun again by the next press.
    plot.catch(() => (plot = undefined));
    return { ...subjectOf(store, frame), ...(await plot) };
  };

  const save = async (format: 'png' | 'svg'): Promise<void> => {
    const chosen = options.value;
    const subject = await subjectFor(showsPlot.value);
    if (!subject) return;
    const file = await fileJob('Saving the figure', (files) =>
      files.makeIllustration(subject, chosen, format),
    );
    download(fileName(app, `${'picture' in subject ? subject.generation : 'plot'}.${format}`), file);
  };

  const renewPreview = async (chosen: IllustrationOptions, isPlot: boolean): Promise<void> => {
    const number = ++previews;
    preview.value = { ...preview.value, isStale: true };
    const subject = await subjectFor(isPlot);
    if (!subject || number !== previews) return;
    const file = await fileJob(
      'Drawing the figure',
      (files) => files.makeIllustration(subject, chosen, 'png'),
      closed,
    );
    // A data address, since the page's content policy allows those for thumbnails.
    const src = `data:image/png;base64,${fromUint8Array(new Uint8Array(await file.arrayBuffer()))}`;
    if (number === previews) preview.value = { src, isStale: false };
  };
  // It follows the choices alone: the frames of a long replay would each ask for another picture.
  const keepPreview = whileShown(() =>
    watch(() => {
      const [chosen, isPlot] = [options.value, showsPlot.value];
      untracked(() => renewPreview(chosen, isPlot)).catch(notifyOfError);
    }),
  );

  const setOption = (name: keyof IllustrationOptions) => (on: boolean) =>
    (options.value = { ...options.value, [name]: on });
  const option = (name: keyof IllustrationOptions): TemplateResult =>
    optionSwitch(capitalized(name), Boolean(options.value[name]), setOption(name));
  const saveButton = (format: 'png' | 'svg'): TemplateResult =>
    button({
      label: `Save ${format.toUpperCase()}`,
      icon: Download,
      look: format === 'png' ? 'primary' : '',
      run: () => void save(format).catch(notifyOfError),
    });

  return () =>
    html`<section class="figure-form">
        <div class="figure-preview">
          <img
            alt="Preview of the figure"
            src=${preview.value.src ?? nothing}
            aria-busy=${preview.value.isStale}
          />${keepPreview}
        </div>
        <div class="stack">
          <div class="choices">
            ${choice({ label: 'Subject', look: 'choice', options: SUBJECTS, ...boundTo(showsPlot) })}
            ${choice({ label: 'Theme', look: 'choice', options: THEMES, value: Boolean(options.value.light), write: setOption('light') })}
          </div>
          <div class="options">
            ${(['legend', 'caption', 'generation', 'rules'] as const).map(option)}
            ${store.asked.selection && !showsPlot.value ? option('selection') : nothing}
          </div>
          <div class="choices">${saveButton('png')} ${saveButton('svg')}</div>
        </div>
      </section>
      <section class="stack">
        <h3>Clip</h3>
        ${gifForm()}
        <p class="help">Pictures follow your zoom and colors, and a clip your speed.</p>
      </section>`;
}
