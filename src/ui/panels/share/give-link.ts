/** What Share does on every page: one press sends or copies a link, and a dialog shows it, with the rest behind More. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, Link, Share2 } from 'lucide';
import { signal } from '../../../signals.ts';
import { tryToCopy } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { copyBox } from '../../widgets/inputs.ts';
import { notifyOfError, Stopped } from '../../widgets/notices.ts';
import { addressOf, isOnThisComputer } from './address.ts';

export interface Offer {
  /** With its `#`; `null` if it is too large for a link, and then `saveFile` is offered. */
  readonly fragment: string | null;
  /** What the link does for whoever opens it. */
  readonly about: string;
  /** Words that go before the link, such as a score. */
  readonly message?: string;
  readonly saveFile: () => Promise<void>;
  /** For the system's sheet. */
  readonly picture?: () => Promise<File>;
  /** The template behind More. */
  readonly more?: () => unknown;
}

/** A browser opens its sheet only within a few seconds of the press, so a slow picture is left behind. */
const PICTURE_MILLISECONDS = 1500;

/**
 * Call it from the press itself, which WebKit's clipboard insists on, and load any code within `prepare`.
 * `noun` is what is shared, such as "run".
 */
export function giveLink(noun: string, prepare: (closed: AbortSignal) => Promise<Offer>): void {
  if (document.querySelector('dialog.share[open]')) return;
  // A sheet takes only addresses on the web.
  const hasSheet = 'share' in navigator && location.protocol !== 'file:';
  const ready = signal<Offer>();
  const status = signal('Writing the link…');
  const showsMore = signal(false);
  let files: File[] = [];

  const copy = async (offer: Offer | Promise<Offer>): Promise<void> => {
    if (ready.value) status.value = 'Copying…';
    // The dialog tells of an offer that failed or has no link.
    const result = await tryToCopy(Promise.resolve(offer).then(textOf)).catch(() => null);
    if (result === 'copied') status.value = 'Link copied.';
    if (result === 'refused')
      status.value = `Not copied. Press ${hasSheet ? 'Send or ' : ''}Copy link, or copy it by hand.`;
  };
  const send = async (offer: Offer): Promise<void> => {
    const link = { url: addressOf(offer.fragment!), text: offer.message };
    try {
      await navigator.share(files.length && navigator.canShare?.({ files }) ? { ...link, files } : link);
    } catch (error) {
      // The player has put the sheet away, or it is up already.
      if (!['AbortError', 'InvalidStateError'].includes((error as Error).name)) await copy(offer);
    }
  };
  const sendWithPicture = async (offer: Offer): Promise<void> => {
    if (offer.fragment === null) return;
    const drawn = offer.picture?.().then((file) => (files = [file]));
    const late = new Promise((resolve) => setTimeout(resolve, PICTURE_MILLISECONDS));
    await Promise.race([Promise.allSettled([drawn]), late]);
    if (!closed.aborted) await send(offer);
  };

  const linkView = (offer: Offer, link: string): TemplateResult =>
    html`${offer.message ? html`<p>${offer.message}</p>` : nothing}
      <div class="row fill-row">
        ${copyBox(`Link to this ${noun}`, link)}
        ${button({ label: 'Copy link', icon: Link, look: hasSheet ? '' : 'primary', run: () => void copy(offer) })}
        ${hasSheet ? button({ label: 'Send', icon: Share2, look: 'primary', run: () => void send(offer) }) : nothing}
      </div>
      <p class="help">
        ${offer.about}
        ${isOnThisComputer() ? 'The game is on this computer, so others must paste the link into a copy of their own.' : nothing}
      </p>`;
  const fileView = ({ saveFile }: Offer): TemplateResult =>
    html`<p>Save it as a file and send that.</p>
      <div class="row">
        ${button({ label: 'Save file', icon: Download, look: 'primary', run: () => void saveFile().catch(notifyOfError) })}
      </div>`;
  const moreView = (more: () => unknown): TemplateResult =>
    html`<details @toggle=${({ newState }: ToggleEvent) => (showsMore.value = newState === 'open')}>
      <summary>More</summary>
      ${showsMore.value ? more() : nothing}
    </details>`;
  const view = (): TemplateResult => {
    const offer = ready.value;
    return html`<div class="stack">
      <p role="status">${status.value}</p>
      ${offer && (offer.fragment === null ? fileView(offer) : linkView(offer, addressOf(offer.fragment)))}
      ${offer?.more && moreView(offer.more)}
    </div>`;
  };

  const { close, closed } = openDialog(`Share this ${noun}`, view, 'share');
  const prepared = prepare(closed).then((offer) => {
    status.value = offer.fragment === null ? `This ${noun} is too large for a link.` : 'Your link is ready.';
    return (ready.value = offer);
  });
  if (!hasSheet) void copy(prepared);
  prepared.then(hasSheet ? sendWithPicture : null).catch((error) => {
    close();
    notifyOfError(error);
  });
}

function textOf({ message, fragment }: Offer): string {
  if (fragment === null) throw new Stopped();
  return `${message ?? ''} ${addressOf(fragment)}`.trimStart();
}
