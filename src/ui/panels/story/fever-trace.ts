import { html, nothing, type TemplateResult } from 'lit-html';
import { ArrowLeft, X } from 'lucide';
import { samePoint, type Point } from '../../../../systems/index.ts';
import type { CarrierGroup, FeverSources } from '../../../history/fever-sources.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { FeverCause } from '../../../history/step-record.ts';
import { numeral } from '../../../text/names.ts';
import { carriersText, originText } from '../../../text/story.ts';
import type { Highlight } from '../../stage/highlights.ts';
import { button } from '../../widgets/controls.ts';
import type { App } from '../app.ts';
import { createAsker, goToMoment, lookAt, replayProgress, ringed } from '../questions.ts';

/** The beginning of the fever that the organisms on `sites` share. The first of them gets selected. */
interface Fever {
  readonly cause: FeverCause;
  readonly generation: number;
  readonly sites: readonly Point[];
}

interface Link extends Fever {
  /** `null` unless a Step gave the fever. */
  readonly sources: FeverSources | null;
  /** Of all the groups, in one list that lasts, so that it is painted once. */
  readonly carrierSites: readonly Point[];
}

const GROUPS_AT_A_TIME = 4;

/** Follows a fever back, one link at a time. It ends when the player goes elsewhere or selects another. */
export class FeverTrace {
  private chain: readonly Link[] = [];
  private log: Log | null = null;
  /** Whom the open question was asked about. */
  private pick: number | undefined;
  private groupsListed = GROUPS_AT_A_TIME;
  private readonly asker;

  constructor(
    private readonly app: App,
    private readonly panel: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.asker = createAsker(onChange, () => this.close());
  }

  get isShown(): boolean {
    return this.chain.length > 0;
  }

  begin(fever: Fever): void {
    this.app.store.pausePlay();
    this.log = this.app.store.log;
    this.follow(fever);
  }

  close(): void {
    this.asker.cancel();
    this.chain = [];
    this.app.stage.setOverlay('fever', []);
  }

  /** Call it with each frame. */
  update(): void {
    const { store, stage } = this.app;
    const { asked, frame } = store;
    const link = this.chain.at(-1);
    if (frame?.picked?.pick !== this.pick) this.asker.cancel();
    const hasLeft =
      link &&
      (asked.playing || asked.generation !== link.generation || !samePoint(asked.selection, link.sites[0]));
    if (asked.log !== this.log || hasLeft) this.close();
    else if (link)
      stage.setOverlay('fever', frame?.generation === link.generation ? this.highlights(link) : []);
  }

  view(): TemplateResult | null {
    const link = this.chain.at(-1);
    const show = (chain: readonly Link[]) => () => this.show(chain);
    const progress = replayProgress(this.asker, this.app.store.asked.end, () => {
      this.asker.cancel();
      this.onChange();
    });
    if (!link) return progress === nothing ? null : progress;
    const { cause, generation, sources } = link;
    const groups = sources?.carriers ?? [];
    const unlisted = groups.length - this.groupsListed;
    const follower = (group: CarrierGroup, at: number): TemplateResult =>
      button({
        label:
          groups.length === 1
            ? 'Where did the carriers catch it?'
            : `${letterOf(at)} · ${carriersText(group)}`,
        look: 'follow',
        run: () => this.follow({ ...group, sites: group.sitesThen }),
      });
    const listMore = (): void => {
      this.groupsListed += 2 * GROUPS_AT_A_TIME;
      this.onChange();
    };
    const look = 'quiet icon-only';
    return html`<section class="fever-trace stack" aria-label="Where the fever came from" tabindex="-1">
      <p role="status">${originText(cause, generation, sources)}</p>
      ${groups.slice(0, this.groupsListed).map(follower)}
      ${unlisted > 0 ? button({ label: `${numeral(unlisted)} more`, look: 'quiet', run: listMore }) : nothing}
      ${progress}
      <div class="row">
        ${groups.length > 0 ? html`<span class="key">Carriers</span>` : nothing}
        ${sources?.crowded.length ? html`<span class="key crowded">Crowded</span>` : nothing}
        <span class="spacer"></span>
        ${this.chain.length > 1 ? button({ label: 'Back to the later fever', icon: ArrowLeft, look, run: show(this.chain.slice(0, -1)) }) : nothing}
        ${button({ label: 'Stop tracing', icon: X, look, run: show([]) })}
      </div>
    </section>`;
  }

  private follow(fever: Fever): void {
    const { store } = this.app;
    const add = (sources: FeverSources | null): void => {
      const carrierSites = sources?.carriers.flatMap(({ sites }) => sites) ?? [];
      if (store.asked.log === this.log) this.show([...this.chain, { ...fever, sources, carrierSites }]);
    };
    // The last link's selection has yet to arrive, so this press was the second of two.
    if (this.isShown && !store.upToDate) return;
    this.pick = store.frame?.picked?.pick;
    if (fever.cause === 'step')
      this.asker.ask(store.log, 'findSources', [fever.generation, fever.sites[0]], add);
    else add(null);
  }

  private show(chain: readonly Link[]): void {
    const { store } = this.app;
    const { panel } = this;
    this.close();
    [this.chain, this.groupsListed] = [chain, GROUPS_AT_A_TIME];
    const link = chain.at(-1);
    if (link) {
      goToMoment(store, link.generation, link.sites[0]);
      lookAt(store, [...link.sites, ...(link.sources?.crowded ?? []), ...link.carrierSites]);
    }
    // The button that was pressed is about to go.
    const hadFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
    this.onChange();
    const next =
      panel.querySelector<HTMLElement>('.follow') ?? panel.querySelector<HTMLElement>('section, button');
    if (hadFocus) next?.focus({ preventScroll: true });
    panel.querySelector('section')?.scrollIntoView({ block: 'nearest' });
  }

  private highlights({ sites, sources, carrierSites }: Link): Highlight[] {
    if (!sources) return ringed(sites, 'neutral');
    const { crowded, carriers } = sources;
    const lettered = carriers.length > 1 ? carriers.slice(0, this.groupsListed) : [];
    return [
      ...ringed(carrierSites, 'neutral'),
      ...ringed(crowded, 'bad'),
      ...lettered.map((group, at): Highlight => ({
        sites: [group.sites[0]],
        look: 'ring',
        label: letterOf(at),
      })),
    ];
  }
}

/** A to Z, and then numbers. */
function letterOf(place: number): string {
  return place < 26 ? String.fromCharCode('A'.charCodeAt(0) + place) : String(place + 1);
}
