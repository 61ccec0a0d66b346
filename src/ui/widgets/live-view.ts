/** The one rule for redrawing: a view is a template that follows the signals it reads, for as long as it is shown. */
import { html, nothing, render, type RootPart, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { untracked, watch, type Stop } from '../../signals.ts';

/**
 * Make it once, and place it in any template. `host` keeps its content, such as an open fold or half-typed text,
 * while it is moved or out of sight. If a redraw removes the control that has the focus, `heir` takes that.
 */
export function liveView(host: HTMLElement, template: () => unknown, heir = host): TemplateResult {
  return html`${host}${whileShown(() => showIn(host, template, heir))}`;
}

/** Draws a view in an element that is in no template, such as the body of the page or of a dialog. */
export function showIn(host: HTMLElement, template: () => unknown, heir = host): Stop {
  let root: RootPart | undefined;
  const stop = watch(() => {
    const { activeElement } = host.getRootNode() as Document | ShadowRoot;
    const focused = host.contains(activeElement) && activeElement;
    (root = render(template(), host)).setConnected(true);
    if (!focused || document.activeElement !== document.body) return;
    // A control loses the focus also when it is only moved, as to another layout.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (document.activeElement === document.body) takeFocus(heir);
  });
  return () => {
    stop();
    root?.setConnected(false);
  };
}

function takeFocus(heir: HTMLElement): void {
  if (!heir.hasAttribute('tabindex')) {
    heir.tabIndex = -1;
    heir.addEventListener('blur', () => heir.removeAttribute('tabindex'), { once: true });
  }
  heir.focus({ preventScroll: true });
}

/** Make it once, and place it in a template. It shows nothing, and keeps what `start` began going while it is there. */
export function whileShown(start: () => Stop): unknown {
  // On a move the new place takes it up before the old one lets go, so the places are counted.
  let places = 0;
  let stop: Stop;
  return place(() => {
    if (places++ === 0) stop = untracked(start);
    return () => --places === 0 && stop();
  });
}

class Place extends AsyncDirective {
  private takeUp: (() => Stop) | undefined;
  private letGo: Stop | undefined;

  render(takeUp: () => Stop): typeof nothing {
    if (takeUp === this.takeUp) return nothing;
    this.disconnected();
    this.takeUp = takeUp;
    if (this.isConnected) this.reconnected();
    return nothing;
  }

  protected override disconnected(): void {
    this.letGo?.();
    this.letGo = undefined;
  }

  protected override reconnected(): void {
    this.letGo = this.takeUp?.();
  }
}

const place = directive(Place);
