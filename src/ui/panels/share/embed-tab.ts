import { html, nothing } from 'lit-html';
import { Copy, ExternalLink } from 'lucide';
import { isLoop, writeEmbed } from '../../../formats/embed.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { signal } from '../../../signals.ts';
import { escapeMarkup } from '../../../text/markup.ts';
import { numeral } from '../../../text/names.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { addressOf } from './address.ts';
import { tooLargeForLink } from './link-tab.ts';
import { createRange, optionSwitch, selectAll, type Tab, type TabContext } from './tab.ts';

export function createEmbedTab({ app, link, generation }: TabContext): Tab {
  if (link === null) return () => tooLargeForLink('an embed');
  const { origin, other } = app.store.asked.log;
  const title = escapeMarkup((origin.name || 'Shared Fever').replace(/\s+/g, ' '));
  const size = other ? 'width="720" height="560"' : 'width="480" height="580"';
  const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const range = createRange(generation);
  const [autoplay, loops] = [signal(false), signal(false)];

  return () => {
    const loop = loops.value ? range.read() : null;
    const isValid = !loop || isLoop(loop);
    const address = addressOf(writeEmbed({ link, autoplay: autoplay.value, loop }));
    const look = `${size} style="max-width: 100%; border: 0" loading="lazy"`;
    const text = `<iframe title="${title}" ${look} src="${escapeMarkup(address)}"></iframe>`;
    const box = html`<textarea
      class="field code"
      aria-label="Embed code"
      rows="5"
      readonly
      .value=${text}
      @focus=${selectAll}
    ></textarea>`;
    const copy = (): void => copyToClipboard({ text, notice: 'Embed code copied.' });
    return html`<section class="stack">
      <h3>A player for your own page</h3>
      <div class="row">
        ${optionSwitch('Autoplay', autoplay.value, (on) => (autoplay.value = on))}
        ${optionSwitch('Loop', loops.value, (on) => (loops.value = on))}
        <span class="row" ?hidden=${!loop}>${range.view()}</span>
      </div>
      ${isValid ? box : html`<p role="alert">A loop runs forward, between generations 0 and ${numeral(LIMITS.steps)}.</p>`}
      <div class="row">
        ${button({ label: 'Copy embed code', icon: Copy, look: 'primary', disabled: !isValid, run: copy })}
        ${isValid ? html`<a class="button" href=${address} target="_blank">${icon(ExternalLink)}Try it</a>` : nothing}
      </div>
      <p class="help">
        It fits any box from 280 pixels.
        ${isLocal ? 'The game is on this computer: put it on a web server and embed from there, or others see nothing.' : nothing}
      </p>
    </section>`;
  };
}
