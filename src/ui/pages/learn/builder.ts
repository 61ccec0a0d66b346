/** Building in an open challenge: press or drag to place organisms, then aim them. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Eraser, Users } from 'lucide';
import { contains, DEFAULT_TRAITS, samePoint, turned, type Point } from '../../../../systems/index.ts';
import { objectionTo, organismAt, sameTarget } from '../../../puzzles/budget.ts';
import type { Compass, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { onChange, signal } from '../../../signals.ts';
import { senseName } from '../../../text/names.ts';
import type { Tool } from '../../stage/tool.ts';
import { stroke } from '../../stage/tools/stroke.ts';
import { tapTool } from '../../stage/tools/tap.ts';
import { button } from '../../widgets/controls.ts';
import { senseIcon } from '../../widgets/headings.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import type { Attempt } from './attempt.ts';
import { compassRow, promptLine } from './edit-controls.ts';

export class Builder {
  /** What the player last chose, which new organisms take. */
  private readonly chosen = signal<Partial<Compass>>({});
  private readonly aimsAll = signal(false);

  readonly tool: Tool = {
    // The first press on an organism only selects it, to be aimed or inspected.
    ...tapTool((site, wasSelected) =>
      !this.isOwn(site) ? this.place(site) : wasSelected && this.erase(site),
    ),
    // A drag that starts on one of the player's organisms erases, as in the sandbox.
    drag: (press) => {
      const [tool, act] = this.isOwn(press.site)
        ? (['erase', 'erase'] as const)
        : (['paint', 'place'] as const);
      const changes = (site: Point): boolean => (tool === 'erase' ? this.isOwn(site) : this.mayPlace(site));
      return stroke(press, {
        preview: (path) => ({ tool, sites: path.filter(changes) }),
        send: (path, gesture) => path.forEach((site) => this.isActive && this[act](site, gesture)),
      });
    },
  };

  constructor(
    private readonly attempt: Attempt,
    board: HTMLElement,
  ) {
    onChange(
      () => attempt.state.value.level,
      () => ([this.chosen.value, this.aimsAll.value] = [{}, false]),
    );
    const keys = {
      A: () => this.aim({ heading: turned(this.compass.heading, -1) }),
      Z: () => this.aim({ heading: turned(this.compass.heading, 1) }),
      X: () => this.compassesTurn && this.flip(),
      Delete: () => this.erase(attempt.state.value.selected),
    };
    bindShortcuts(board, keys, () => this.isActive);
  }

  get isActive(): boolean {
    return this.attempt.isAtStart && this.attempt.state.value.level.puzzle.challenge !== undefined;
  }

  controls(): TemplateResult {
    const [{ attempt, compass }, aimsAll] = [this, this.aimsAll.value];
    const { edits, selected } = attempt.state.value;
    const prompt = aimsAll
      ? 'The arrows aim every organism.'
      : selected && this.isOwn(selected)
        ? 'Aim it with the arrows, or press it again to erase it.'
        : 'Press or drag inside the dashed lines to build.';
    const sense = button({
      label: `Turns ${senseName(compass.sense)}: flip its sense`,
      icon: senseIcon(compass.sense),
      look: 'icon-only',
      repeats: true,
      run: () => this.flip(),
    });
    const toggleAll = (): boolean => (this.aimsAll.value = !aimsAll);
    const clear = (): void => attempt.setEdits([]);
    return html`${promptLine(attempt, prompt)}
      <div class="row edit-controls">
        ${compassRow(compass.heading, (heading) => this.aim({ heading }))}
        ${this.compassesTurn ? sense : nothing}
        ${button({ label: 'Aim all', icon: Users, pressed: aimsAll, run: toggleAll })}
        ${button({ label: 'Clear', icon: Eraser, disabled: edits.length === 0, run: clear })}
      </div>`;
  }

  /** Otherwise a sense makes no difference. */
  private get compassesTurn(): boolean {
    return this.attempt.state.value.level.puzzle.rules.interval > 0;
  }

  /** The selected organism's, or else the one that a new organism gets. */
  private get compass(): Compass {
    const { level, selected } = this.attempt.state.value;
    if (selected && this.isOwn(selected)) return this.compassAt(selected);
    const { heading, sense } = { ...DEFAULT_TRAITS, ...level.puzzle.budget.placed, ...this.chosen.value };
    return { heading, sense };
  }

  private compassAt(site: Point): Compass {
    const { level, edits } = this.attempt.state.value;
    const { heading, sense } = organismAt(level.puzzle, edits, site) ?? DEFAULT_TRAITS;
    return { heading, sense };
  }

  private isOwn(site: Point): boolean {
    return this.attempt.state.value.edits.some((edit) => sameTarget(edit, { tool: 'place', site }));
  }

  /** Outside the area a press only inspects. */
  private mayPlace(site: Point): boolean {
    const { level, edits } = this.attempt.state.value;
    const isOnField = contains(level.puzzle.scenario.size, ...site);
    return isOnField && !this.isOwn(site) && !objectionTo(level.puzzle, edits, { tool: 'place', site });
  }

  private place(site: Point, gesture?: number): void {
    if (!this.mayPlace(site)) return;
    this.attempt.select(site);
    this.attempt.make({ tool: 'place', site, compass: this.compass }, gesture);
  }

  private erase(site: Point | null, gesture?: number): void {
    if (site && this.isOwn(site)) this.attempt.takeBack({ tool: 'place', site }, gesture);
  }

  private aim(change: Partial<Compass>): void {
    const { edits, selected } = this.attempt.state.value;
    this.chosen.value = { ...this.chosen.value, ...change };
    const aimed = (edit: PuzzleEdit): PuzzleEdit =>
      edit.tool === 'place' && (this.aimsAll.value || samePoint(edit.site, selected))
        ? { ...edit, compass: { ...this.compassAt(edit.site), ...change } }
        : edit;
    this.attempt.setEdits(edits.map(aimed));
  }

  private flip(): void {
    this.aim({ sense: this.compass.sense === 1 ? -1 : 1 });
  }
}
