import { html, render, type TemplateResult } from 'lit-html';
import type { Frame } from '../../../session/frame.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { Store } from '../../store.ts';
import { fileJob } from '../file-worker.ts';
import { fillLinkTab } from './link-tab.ts';
import type { FillTab, TabContext } from './tab.ts';
import './share.css';

/** The first is always at hand, since Save file is the way out when all else fails. */
const TABS: Record<string, () => Promise<FillTab>> = {
  Link: async () => fillLinkTab,
  Embed: async () => (await import('./embed-tab.ts')).fillEmbedTab,
  Forum: async () => (await import('./forum-tab.ts')).fillForumTab,
  Picture: async () => (await import('./picture-tab.ts')).fillPictureTab,
};
const NAMES = Object.keys(TABS);

/** Pauses, so that the link, the files and the picture are all of the moment on show. */
export function openShare(app: App): void {
  const closed = new AbortController();
  app.goTo('sandbox');
  // A pause would also stop a long replay.
  app.store.pausePlay();
  const dialog = openDialog('Share the sandbox', () => null);
  const { body } = dialog;
  dialog.closed.addEventListener('abort', () => closed.abort());
  body.classList.add('share');
  const fill = async (): Promise<void> => {
    const frame = await pausedFrame(app.store);
    const recording = app.store.recording();
    const link = await fileJob(
      'Writing the link',
      (files) => files.writeLink(recording, app.store.storedView()),
      closed.signal,
    );
    showTabs(body, {
      app,
      link,
      generation: recording.generation ?? frame.generation,
      closed: closed.signal,
    });
  };
  fill().catch((error) => {
    dialog.close();
    notifyOfError(error);
  });
}

function showTabs(body: HTMLElement, context: TabContext): void {
  const panels = new Map<string, HTMLElement>();
  const createPanel = (name: string): HTMLElement => {
    const panel = Object.assign(element('div', 'sections stack'), { role: 'tabpanel', ariaLabel: name });
    const explain = (): unknown =>
      render('This could not be loaded. Check your connection, and reload.', panel);
    TABS[name]()
      .then((fill) => fill(panel, context), explain)
      .catch(notifyOfError);
    panels.set(name, panel);
    return panel;
  };
  const choose = (chosen: string): void => {
    const tab = (name: string): TemplateResult =>
      html`<button
        type="button"
        role="tab"
        class="button quiet"
        aria-selected=${name === chosen}
        tabindex=${name === chosen ? 0 : -1}
        @click=${() => choose(name)}
      >
        ${name}
      </button>`;
    const move = ({ key }: KeyboardEvent): void => {
      const step = { ArrowLeft: NAMES.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      choose(NAMES[(NAMES.indexOf(chosen) + step) % NAMES.length]);
      body.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    };
    render(
      html`<div role="tablist" aria-label="Ways to share" @keydown=${move}>${NAMES.map(tab)}</div>
        ${panels.get(chosen) ?? createPanel(chosen)}`,
      body,
    );
  };
  choose(NAMES[0]);
}

/** A long replay is not waited for, since the link names its goal. */
async function pausedFrame(store: Store): Promise<Frame> {
  let stop = (): void => {};
  const frame = await new Promise<Frame>((resolve) => {
    stop = store.subscribe((next) => (store.upToDate || next.seeking) && resolve(next));
  });
  stop();
  return frame;
}
