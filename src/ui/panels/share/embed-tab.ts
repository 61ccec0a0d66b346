import { html, nothing, render } from 'lit-html';
import { Copy, ExternalLink } from 'lucide';
import { isLoop, writeEmbed } from '../../../formats/embed.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { escapeMarkup } from '../../../text/markup.ts';
import { numeral } from '../../../text/names.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { addressOf } from './address.ts';
import { tooLargeForLink } from './link-tab.ts';
import { rangeFields, copyBox, optionSwitch, type TabContext } from './tab.ts';

export function fillEmbedTab(panel: HTMLElement, { app, link, generation }: TabContext): void {
  if (link === null) return void render(tooLargeForLink('an embed'), panel);
  const { origin, other } = app.store.asked.log;
  const title = escapeMarkup((origin.name || 'Shared Fever').replace(/\s+/g, ' '));
  const size = other ? 'width="720" height="560"' : 'width="480" height="580"';
  const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const [first, last] = rangeFields(generation);
  const box = copyBox('Embed code', 5);
  let [autoplay, loops] = [false, false];

  const draw = (): void => {
    const range = [first.valueAsNumber, last.valueAsNumber] as const;
    const isValid = !loops || isLoop(range);
    const address = addressOf(writeEmbed({ link, autoplay, loop: loops ? range : null }));
    const look = `${size} style="max-width: 100%; border: 0" loading="lazy"`;
    box.value = isValid ? `<iframe title="${title}" ${look} src="${escapeMarkup(address)}"></iframe>` : '';
    const copy = (): void => copyToClipboard({ text: box.value, notice: 'Embed code copied.' });
    render(
      html`<section class="stack">
        <h3>A player for your own page</h3>
        <div class="row">
          ${optionSwitch('Autoplay', autoplay, (on) => ((autoplay = on), draw()))}
          ${optionSwitch('Loop', loops, (on) => ((loops = on), draw()))}
          <span class="row" ?hidden=${!loops} @input=${draw}>
            <label>From generation ${first}</label> <label>to ${last}</label>
          </span>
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
      </section>`,
      panel,
    );
  };
  draw();
}
