import { html, type TemplateResult } from 'lit-html';
import { signal, until } from '../../../signals.ts';
import { fileJob } from '../file-worker.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { lazy } from '../../widgets/lazy.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { createLinkTab } from './link-tab.ts';
import type { CreateTab, Tab, TabContext } from './tab.ts';
import './share.css';

/** Link needs no loading, since its Save file has to work with no connection. */
const TABS: Record<string, () => Promise<CreateTab>> = {
  Link: async () => createLinkTab,
  Embed: async () => (await import('./embed-tab.ts')).createEmbedTab,
  Forum: async () => (await import('./forum-tab.ts')).createForumTab,
  Picture: async () => (await import('./picture-tab.ts')).createPictureTab,
};
const NAMES = Object.keys(TABS);

/** Pauses, so that the link, the files and the picture are all of the moment on show. */
export function openShare(app: App): void {
  const { store } = app;
  const tabs = signal<Tab>();
  app.goTo('sandbox');
  store.pausePlay();
  const { close, closed } = openDialog('Share the sandbox', () => tabs.value?.(), 'share');
  const prepare = async (): Promise<void> => {
    // A long replay is not waited for, since the link names the generation that it is going to.
    const frame = await until(() => (store.upToDate || store.frame?.seeking) && store.frame);
    const recording = store.recording();
    const link = await fileJob(
      'Writing the link',
      (files) => files.writeLink(recording, store.storedView()),
      closed,
    );
    tabs.value = createTabs({ app, link, generation: recording.generation ?? frame.generation, closed });
  };
  prepare().catch((error) => {
    close();
    notifyOfError(error);
  });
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
