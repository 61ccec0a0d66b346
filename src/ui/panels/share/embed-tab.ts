import { html, nothing } from 'lit-html';
import { Copy, ExternalLink } from 'lucide';
import { isLoop, writeEmbed, type Presentation } from '../../../formats/embed.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { computed, signal, type Signal } from '../../../signals.ts';
import { escapeMarkup } from '../../../text/markup.ts';
import { numeral } from '../../../text/names.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button, element } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { selectAll } from '../../widgets/inputs.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { sessionWorker } from '../../workers.ts';
import { dialsOf } from '../player/dials.ts';
import { Player, roomFor } from '../player/player.ts';
import { addressOf, isOnThisComputer } from './address.ts';
import { createRange, optionSwitch, type Tab, type TabContext } from './tab.ts';

export function createEmbedTab({ app: { store }, link, generation }: TabContext): Tab {
  if (link === null) return () => html`<p>An embed holds a link, which this run is too large for.</p>`;
  const { log } = store.asked;
  const title = escapeMarkup((log.origin.name || 'Shared Fever').replace(/\s+/g, ' '));
  const range = createRange(generation);
  const [autoplay, loops, plot, seeds] = [signal(false), signal(false), signal(false), signal(false)];
  const dials = dialsOf(log).map((dial) => ({ ...dial, isShown: signal(false) }));
  const shown = computed((): Presentation => ({
    autoplay: autoplay.value,
    loop: loops.value && isLoop(range.read()) ? range.read() : null,
    sliders: dials.filter(({ isShown }) => isShown.value).map(({ name }) => name),
    plot: plot.value,
    seeds: seeds.value,
  }));

  const preview = element('div', 'embed-preview', { role: 'group', ariaLabel: 'Preview' });
  const playing = whileShown(() => {
    const run = { recording: store.recording(), view: store.storedView() };
    const player = new Player(run, { connect: sessionWorker('sandbox'), shown });
    preview.append(player.element);
    return () => player.dispose();
  });
  const option = (label: string, state: Signal<boolean>): unknown =>
    optionSwitch(label, state.value, (on) => (state.value = on));

  return () => {
    const isValid = !loops.value || Boolean(shown.value.loop);
    const address = addressOf(writeEmbed({ link, ...shown.value }));
    const room = roomFor(shown.value);
    const [width, height] = log.other ? [720, 560 + room] : [480, Math.max(580, 500 + room)];
    const look = `width="${width}" height="${height}" style="max-width: 100%; border: 0" loading="lazy"`;
    const text = `<iframe title="${title}" ${look} src="${escapeMarkup(address)}"></iframe>`;
    const box = html`<textarea
      class="input code"
      aria-label="Embed code"
      rows="3"
      readonly
      .value=${text}
      @focus=${selectAll}
    ></textarea>`;
    const copy = (): void => copyToClipboard({ text, notice: 'Embed code copied.' });
    return html`<section class="embed-form">
      <div class="stack">
        <h3>A player for your own page</h3>
        <div class="options">
          ${option('Autoplay', autoplay)} ${option('Loop', loops)} ${option('Plot', plot)}
          ${option('New seeds', seeds)}
        </div>
        <span class="row" ?hidden=${!loops.value}>${range.view()}</span>
        <div class="options dials" role="group" aria-label="Sliders">
          <p class="eyebrow" aria-hidden="true">Sliders</p>
          ${dials.map(({ label, isShown }) => option(label, isShown))}
        </div>
        ${isValid ? box : html`<p role="alert">A loop runs forward, between generations 0 and ${numeral(LIMITS.steps)}.</p>`}
        <div class="row">
          ${button({ label: 'Copy embed code', icon: Copy, look: 'primary', disabled: !isValid, run: copy })}
          ${isValid ? html`<a class="button" href=${address} target="_blank">${icon(ExternalLink)}Try it</a>` : nothing}
        </div>
        <p class="help">
          It fits any box from 280 pixels.
          ${isOnThisComputer() ? 'The game is on this computer: put it on a web server and embed from there, or others see nothing.' : nothing}
        </p>
      </div>
      ${preview}${playing}
    </section>`;
  };
}
