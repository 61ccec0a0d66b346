/** What the sandbox shares: its run's link and picture, and the tabs behind More. */
import { html, type TemplateResult } from 'lit-html';
import { signal, until } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import { lazy } from '../../widgets/lazy.ts';
import type { App } from '../app.ts';
import { fileJob, quietFileJob } from '../file-worker.ts';
import { fieldSubjectOf, fileName, saveFile } from './exports.ts';
import { createFileTab } from './file-tab.ts';
import type { Offer } from './give-link.ts';
import type { CreateTab, Tab, TabContext } from './tab.ts';
import './share.css';

/** File needs no loading, since its Save file has to work with no connection. */
const TABS: Record<string, () => Promise<CreateTab>> = {
  File: async () => createFileTab,
  Embed: async () => (await import('./embed-tab.ts')).createEmbedTab,
  Forum: async () => (await import('./forum-tab.ts')).createForumTab,
  Picture: async () => (await import('./picture-tab.ts')).createPictureTab,
};
const NAMES = Object.keys(TABS);

export async function offerRun(app: App, closed: AbortSignal): Promise<Offer> {
  const { store } = app;
  // A long replay is not waited for, since the link names the generation that it is going to.
  const frame = await until(() => (store.upToDate || store.frame?.seeking) && store.frame);
  const recording = store.recording();
  const generation = recording.generation ?? frame.generation;
  const link = await fileJob(
    'Writing the link',
    (files) => files.writeLink(recording, store.storedView()),
    closed,
  );
  const picture = async (): Promise<File> => {
    const png = await quietFileJob(
      (files) => files.makeIllustration(fieldSubjectOf(store, frame), {}, 'png'),
      closed,
    );
    return new File([png], fileName(app, `${generation}.png`), { type: png.type });
  };
  const [what, whose] = store.asked.log.other ? ['both futures', 'their'] : ['this very run', 'its'];
  return {
    fragment: link,
    about: `Reopens ${what} at generation ${numeral(generation)}, with ${whose} edits and view.`,
    saveFile: () => saveFile(app),
    picture: frame.seeking ? undefined : picture,
    more: createTabs({ app, link, generation, closed }),
  };
}

function createTabs(context: TabContext): Tab {
  const notLoaded = (): Tab => () => 'This could not be loaded. Check your connection, and reload.';
  const tabs = NAMES.map((name) => lazy(() => TABS[name]().then((create) => create(context), notLoaded)));
  const chosen = signal(0);
  const choose = (at: number): void => {
    chosen.value = at;
    tabs[at].use();
  };
  const move = ({ key, currentTarget }: KeyboardEvent): void => {
    const step = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    choose((chosen.value + step) % NAMES.length);
    (currentTarget as HTMLElement).querySelectorAll('button')[chosen.value].focus();
  };
  const tabButton = (name: string, at: number): TemplateResult =>
    html`<button
      type="button"
      role="tab"
      class="button quiet"
      aria-selected=${at === chosen.value}
      tabindex=${at === chosen.value ? 0 : -1}
      @click=${() => choose(at)}
    >
      ${name}
    </button>`;
  choose(0);
  return () =>
    html`<div role="tablist" aria-label="Ways to share" @keydown=${move}>${NAMES.map(tabButton)}</div>
      <div class="sections stack" role="tabpanel" aria-label=${NAMES[chosen.value]}>
        ${tabs[chosen.value].loaded?.()}
      </div>`;
}
