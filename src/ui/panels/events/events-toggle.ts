import { nothing, type TemplateResult } from 'lit-html';
import { Flag } from 'lucide';
import { button } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import type { App } from '../app.ts';
import type { EventsPanel } from './events-panel.ts';

/** The timeline's Events button, and the panel that it opens, whose code loads on first use. */
export class EventsToggle {
  private panel: EventsPanel | undefined;
  private isOpen = false;

  constructor(
    private readonly app: App,
    private readonly scrubber: HTMLInputElement,
    private readonly redraw: () => void,
  ) {
    bindShortcuts(app.stage.element, { J: () => this.setOpen(true, -1), K: () => this.setOpen(true, 1) });
  }

  button(): TemplateResult {
    const run = (): void => this.setOpen(!this.isOpen);
    return button({ label: 'Events', icon: Flag, look: 'quiet icon-only', pressed: this.isOpen, run });
  }

  /** Call it whenever the timeline is drawn, once the scrubber has its range. */
  view(): HTMLElement | typeof nothing {
    this.panel?.update();
    return this.isOpen && this.panel ? this.panel.element : nothing;
  }

  private setOpen(isOpen: boolean, direction?: 1 | -1): void {
    const apply = async (): Promise<void> => {
      const { EventsPanel } = await import('./events-panel.ts');
      const panel = (this.panel ??= new EventsPanel(this.app, this.scrubber, () => this.setOpen(false)));
      if (this.isOpen !== isOpen) panel.setOpen((this.isOpen = isOpen));
      this.redraw();
      if (direction) panel.jump(direction);
    };
    apply().catch(notifyOfError);
  }
}
