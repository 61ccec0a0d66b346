import { html, nothing, type TemplateResult } from 'lit-html';
import { ArrowLeft, X } from 'lucide';
import { samePoint, type Point } from '../../../../systems/index.ts';
import type { CarrierGroup, FeverSources } from '../../../history/fever-sources.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { FeverCause } from '../../../history/step-record.ts';
import { afterRedraw, signal, together, watch, type Stop } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import { carriersText, originText } from '../../../text/story.ts';
import type { Highlight } from '../../stage/highlights.ts';
import type { Store } from '../../store.ts';
import { button } from '../../widgets/controls.ts';
import { goToMoment, lookAt, ringed, staysAt } from '../point-out.ts';
import { createAsker, replayProgress } from '../questions.ts';
import { reveal } from '../../widgets/reveal.ts';

/** The beginning of the fever that the organisms on `sites` share. The first of them gets selected. */
interface Fever {
  readonly cause: FeverCause;
  readonly generation: number;
  readonly sites: readonly Point[];
}

interface Link extends Fever {
  readonly log: Log;
  /** `null` unless a Step gave the fever. */
  readonly sources: FeverSources | null;
}

const GROUPS_AT_A_TIME = 4;

/** Follows a fever back, one link at a time. It ends when the player goes elsewhere or selects another. */
export class FeverTrace {
  private readonly chain = signal<readonly Link[]>([]);
  private readonly groupsListed = signal(GROUPS_AT_A_TIME);
  private readonly asker = createAsker(() => this.setChain([]));

  constructor(
    private readonly store: Store,
    private readonly panel: HTMLElement,
  ) {}

  private get link(): Link | undefined {
    return this.chain.value.at(-1);
  }

  start(): Stop {
    const { store } = this;
    const hasLeft = (link: Link): boolean =>
      !staysAt(store, link) || !samePoint(store.asked.selection, link.sites[0]);
    return together(
      this.asker.start(),
      watch(() => this.link && hasLeft(this.link) && this.setChain([])),
    );
  }

  private setChain(chain: readonly Link[]): void {
    this.asker.cancel();
    this.chain.value = chain;
    this.groupsListed.value = GROUPS_AT_A_TIME;
  }

  follow(fever: Fever): void {
    const { store } = this;
    const [log, pick] = [store.log, store.frame?.picked?.pick];
    const add = (sources: FeverSources | null): void =>
      this.show([...this.chain.value, { ...fever, log, sources }]);
    // A link's own selection may still be on its way, and leaving a link ends its question in any case.
    const isWanted = (): boolean =>
      store.asked.log === log && (this.link !== undefined || store.frame?.picked?.pick === pick);
    store.pausePlay();
    if (fever.cause === 'step')
      this.asker.ask(log, 'findSources', [fever.generation, fever.sites[0]], add, isWanted);
    else add(null);
  }

  /** `null` while no fever is being traced. */
  view(): TemplateResult | null {
    const { link, asker, chain, groupsListed } = this;
    const progress = replayProgress(asker, this.store.asked.end);
    if (!link) return progress;
    const { cause, generation, sources } = link;
    const groups = sources?.carriers ?? [];
    const unlisted = groups.length - groupsListed.value;
    const follower = (group: CarrierGroup, at: number): TemplateResult =>
      button({
        label:
          groups.length === 1
            ? 'Where did the carriers catch it?'
            : `${letterOf(at)} · ${carriersText(group)}`,
        look: 'follow',
        run: () =>
          this.follow({ ...group, sites: sources!.sitesThen.slice(group.start, group.start + group.count) }),
      });
    const listMore = (): unknown => (groupsListed.value += 2 * GROUPS_AT_A_TIME);
    const look = 'quiet icon-only';
    return html`<section class="fever-trace stack" aria-label="Where the fever came from" tabindex="-1">
      <p role="status">${originText(cause, generation, sources)}</p>
      ${groups.slice(0, groupsListed.value).map(follower)}
      ${unlisted > 0 ? button({ label: `${numeral(unlisted)} more`, look: 'quiet', run: listMore }) : nothing}
      ${progress}
      <div class="row">
        ${groups.length > 0 ? html`<span class="key">Carriers</span>` : nothing}
        ${sources?.crowded.length ? html`<span class="key crowded">Crowded</span>` : nothing}
        <span class="spacer"></span>
        ${chain.value.length > 1 ? button({ label: 'Back to the later fever', icon: ArrowLeft, look, run: () => this.show(chain.value.slice(0, -1)) }) : nothing}
        ${button({ label: 'Stop tracing', icon: X, look, run: () => this.show([]) })}
      </div>
    </section>`;
  }

  /** `null` while no fever is being traced. */
  highlights(): Highlight[] | null {
    const { link } = this;
    if (!link) return null;
    if (link.generation !== this.store.frame?.generation) return [];
    if (!link.sources) return ringed(link.sites, 'neutral');
    const { crowded, carriers, sites } = link.sources;
    const lettered = carriers.length > 1 ? carriers.slice(0, this.groupsListed.value) : [];
    return [
      ...ringed(sites, 'neutral'),
      ...ringed(crowded, 'bad'),
      ...lettered.map(({ start }, at): Highlight => ({
        sites: [sites[start]],
        look: 'ring',
        label: letterOf(at),
      })),
    ];
  }

  private show(chain: readonly Link[]): void {
    const { store, panel } = this;
    const link = chain.at(-1);
    this.setChain(chain);
    if (link) {
      goToMoment(store, link.generation, link.sites[0]);
      lookAt(store, link.sites.concat(link.sources?.crowded ?? [], link.sources?.sites ?? []));
    }
    // The button that was pressed is about to go.
    const hadFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
    afterRedraw(() => {
      const next =
        panel.querySelector<HTMLElement>('.follow') ?? panel.querySelector<HTMLElement>('section, button');
      if (hadFocus) next?.focus({ preventScroll: true });
      reveal(panel.querySelector('section'));
    });
  }
}

/** A to Z, and then numbers. */
function letterOf(place: number): string {
  return place < 26 ? String.fromCharCode('A'.charCodeAt(0) + place) : String(place + 1);
}
