import { render } from 'lit-html';
import type { Page, PageName } from '../panels/app.ts';
import { element, type ButtonOptions } from '../widgets/controls.ts';
import { header, type Tab } from './header.ts';
import { placeNotices } from '../widgets/notices.ts';

export interface PageEntry extends Tab {
  readonly create: () => Page;
}

/** The header, and under it whichever page the address names. The first page is the default. */
export class Shell {
  private readonly header = element('header', 'site-header');
  private readonly main = element('main');
  private readonly made = new Map<PageName, Page>();
  private current: PageName | null = null;

  constructor(
    private readonly pages: readonly PageEntry[],
    private readonly buttons: readonly ButtonOptions[],
  ) {}

  get shown(): Page | undefined {
    return this.current ? this.made.get(this.current) : undefined;
  }

  start(): void {
    document.body.replaceChildren(this.header, this.main);
    placeNotices();
    window.addEventListener('hashchange', () => {
      // Back and Forward must not leave a dialog standing over another page.
      for (const dialog of document.querySelectorAll('dialog')) dialog.close();
      this.followAddress();
    });
    this.followAddress();
  }

  goTo(name: PageName): void {
    if (name === this.current) return;
    history.pushState(null, '', `#${name}`);
    this.followAddress();
  }

  private followAddress(): void {
    const { name, create } = this.pages.find((page) => location.hash === `#${page.name}`) ?? this.pages[0];
    if (name === this.current) return;
    this.shown?.hide?.();
    this.current = name;
    const page = this.made.get(name) ?? create();
    if (!this.made.has(name)) this.main.append(page.element);
    this.made.set(name, page);
    for (const other of this.made.values()) other.element.hidden = other !== page;
    render(header(this.pages, name, this.buttons), this.header);
    page.show?.();
  }
}
