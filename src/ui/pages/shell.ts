import { render } from 'lit-html';
import type { App, Page, PageName } from '../panels/app.ts';
import { element, type ButtonOptions } from '../widgets/controls.ts';
import { notify, placeNotices, withdrawNotice } from '../widgets/notices.ts';
import { header, type Tab } from './header.ts';
import { currentPage } from './route.ts';

export interface PageEntry extends Tab {
  /** Fetches the page's code, and gives the way to make the page. */
  readonly load: () => Promise<(app: App) => Page>;
}

const LOAD_FAILURE = 'page';

/** Shows the header, and under it the current page. A page is loaded on its first visit. */
export function startShell(
  app: App,
  entries: readonly PageEntry[],
  buttonsFor: (shown: Page | undefined) => ButtonOptions[],
): void {
  const [top, main] = [element('header', 'site-header'), element('main')];
  const pages = new Map<PageName, Page>();
  let shown: Page | undefined;

  const update = (): void => {
    const page = pages.get(currentPage.get());
    render(header(entries, currentPage.get(), buttonsFor(page), page?.badge), top);
    main.ariaBusy = String(!page);
    if (page === shown) return;
    shown?.hide?.();
    shown = page;
    for (const other of pages.values()) other.element.hidden = other !== page;
    scrollTo(0, 0);
    main.scrollTop = 0;
    page?.show?.();
  };

  const visit = async ({ name, label, load }: PageEntry): Promise<void> => {
    const create = await load().catch(() => reportFailure(label));
    // Making a page starts its work, so one that was left while it loaded is not made.
    if (!create || name !== currentPage.get() || pages.has(name)) return;
    const page = create(app);
    pages.set(name, page);
    main.append(page.element);
    update();
  };

  document.body.replaceChildren(top, main);
  placeNotices();
  currentPage.subscribe((current) => {
    withdrawNotice(LOAD_FAILURE);
    update();
    for (const entry of entries) if (entry.name === current) void visit(entry);
  });
}

/** A browser remembers that a module failed to load, so only a reload tries again. */
function reportFailure(label: string): void {
  const action = { label: 'Reload', run: () => location.reload() };
  notify(`${label} could not be loaded. Check your connection.`, {
    key: LOAD_FAILURE,
    tone: 'error',
    action,
  });
}
