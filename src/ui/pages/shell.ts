import { afterRedraw, onChange, signal } from '../../signals.ts';
import type { Page, PageName } from '../panels/app.ts';
import { element, type ButtonOptions } from '../widgets/controls.ts';
import { showIn } from '../widgets/live-view.ts';
import { notify, placeNotices, withdrawNotice } from '../widgets/notices.ts';
import { header, type Tab } from './header.ts';
import { currentPage } from './route.ts';

export interface PageEntry extends Tab {
  /** Fetches the page's code, and gives the way to make the page. */
  readonly load: () => Promise<() => Page>;
}

const LOAD_FAILURE = 'page';

/** Shows the header, and under it the current page. A page is made on its first visit, and its views rest while it is left. */
export function startShell(
  entries: readonly PageEntry[],
  buttonsFor: (shown: Page | undefined) => ButtonOptions[],
): void {
  const [top, main] = [element('header', 'site-header'), element('main')];
  const pages = signal<Partial<Record<PageName, Page>>>({});
  const shown = (): Page | undefined => pages.value[currentPage.value];

  const visit = async ({ name, label, load }: PageEntry): Promise<void> => {
    const create = await load().catch(() => reportFailure(label));
    // Making a page starts its work, so one that was left while it loaded is not made.
    if (create && name === currentPage.value && !shown()) pages.value = { ...pages.value, [name]: create() };
  };

  document.body.replaceChildren(top, main);
  placeNotices();
  showIn(top, () => header(entries, currentPage.value, buttonsFor(shown()), shown()?.badge));
  showIn(main, () => {
    main.ariaBusy = String(!shown());
    return shown()?.view;
  });
  const restoreScrolling = rememberScrolling(main);
  onChange(shown, () => {
    main.scrollTo(0, 0);
    afterRedraw(restoreScrolling);
  });
  currentPage.subscribe((current) => {
    withdrawNotice(LOAD_FAILURE);
    for (const entry of entries) if (entry.name === current) void visit(entry);
  });
}

/** A browser forgets how far a panel was scrolled when its page leaves the document. */
function rememberScrolling(main: HTMLElement): () => void {
  const tops = new WeakMap<Element, number>();
  const note = ({ target }: Event): unknown =>
    target instanceof Element && tops.set(target, target.scrollTop);
  main.addEventListener('scroll', note, { capture: true });
  return () => {
    for (const panel of main.querySelectorAll('*')) if (tops.has(panel)) panel.scrollTop = tops.get(panel)!;
  };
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
