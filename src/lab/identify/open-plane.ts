import {
  compositionOf,
  createWorld,
  decide,
  DEFAULT_COMPOSITION,
  finishStep,
  listDraws,
  listOrganisms,
  MAX_SIZE,
  MOVES,
  restartWorld,
  sitesOf,
  siteAt,
  type Organism,
  type Plane,
  type Point,
  type World,
} from '../../../systems/index.ts';
import { WIDEST } from './identity.ts';
import { extentOf, poseOf, shifted, type Pose } from './pose.ts';
import type { Specimen } from './specimen.ts';

/** What happens in a Step. `fever` is true for breaks too, since a break may be all that holds a fever back. */
export interface StepFacts {
  readonly births: boolean;
  readonly fever: boolean;
  readonly moves: boolean;
  /** Whether a mod calls `random`, which never repeats. */
  readonly chance: boolean;
}

/** With their border, the rows of these windows fill whole words. */
const WINDOW_SIZES = [30, 62, 126, 254, 510, MAX_SIZE];
/** Wider than any run can travel, for packing a site into one number. */
const PLANE_SPAN = 2 ** 26;

/**
 * A plane without edges, played by the engine in a window that follows the organisms and grows with them.
 * Birth streams stay with the plane's sites, so no result depends on where the window is.
 */
export class OpenPlane {
  generation = 0;
  pose!: Pose;
  /** False once the organisms are more than WIDEST across, and can be stepped no further. */
  fits = true;
  private specimen: Specimen = { ...DEFAULT_COMPOSITION, compassSeed: 0, organisms: [] };
  private world!: World;
  private origin: Point = [0, 0];
  private readonly windows = new Map<number, World>();
  /**
   * The birth streams, by site of the plane. Those inside the window may be stale, since the world has their present
   * state.
   */
  private readonly draws = new Map<number, number>();

  /** One plane can take any number of specimens in turn, which spares making worlds. */
  begin(specimen: Specimen): this {
    this.specimen = specimen;
    this.generation = 0;
    this.draws.clear();
    for (const [x, y, count] of specimen.draws ?? []) this.draws.set(y * PLANE_SPAN + x, count);
    this.moveWindowTo(specimen.organisms);
    return this;
  }

  /** Where the pose's corner lies on the plane. */
  get corner(): Point {
    return [this.origin[0] + this.pose.left, this.origin[1] + this.pose.top];
  }

  /** Roughly what a Step costs, in organisms. */
  get effort(): number {
    return this.pose.population + this.world.field.words / 4;
  }

  organisms(): Organism[] {
    return shifted(listOrganisms(this.world, undefined, this.world.rulebook.columns), ...this.origin);
  }

  nextFacts(): StepFacts {
    const { marks, active, journal, usedRandom, failure } = decide(this.world);
    if (failure) throw failure;
    const modsDo = (call: string): boolean =>
      [...journal.before, ...journal.after].some(({ kind }) => kind === call);
    const any = (plane: Plane): boolean => !sitesOf(plane, active).isEmpty();
    return {
      births: any(marks.births) || modsDo('spawn'),
      fever: any(marks.members) || any(marks.recovering),
      moves: any(marks.outcomes[MOVES]) || modsDo('move'),
      chance: usedRandom,
    };
  }

  step(): void {
    const { field } = this.world;
    finishStep(this.world);
    this.generation++;
    this.pose = poseOf(this.world);
    const { left, top, width, height } = this.pose;
    const touchesEdge = Math.min(left, top) === 0 || Math.max(left + width, top + height) === field.size;
    if (width === 0 || !touchesEdge) return;
    for (const [x, y, count] of listDraws(this.world)) this.draws.set(this.keyOf(x, y), count);
    this.moveWindowTo(this.organisms());
  }

  /** The plane goes on with only these organisms, so one that no longer fits can leave some behind. */
  moveWindowTo(organisms: readonly Organism[]): void {
    const [[left, width], [top, height]] = [extentOf(organisms, 'x'), extentOf(organisms, 'y')];
    const across = Math.max(width, height);
    this.fits = across <= WIDEST;
    if (!this.fits) return;
    const size = WINDOW_SIZES.find((side) => across <= side * 0.75) ?? MAX_SIZE;
    const [x, y] = [left - Math.floor((size - width) / 2), top - Math.floor((size - height) / 2)];
    this.origin = [x, y];
    this.openWindow(size, shifted(organisms, -x, -y));
    this.restoreStreams();
    this.pose = poseOf(this.world);
  }

  private openWindow(size: number, organisms: readonly Organism[]): void {
    const { compassSeed, generation = 0 } = this.specimen;
    const setup = {
      opening: { size, compassSeed, organisms },
      edges: 'bounded',
      ...compositionOf(this.specimen),
    } as const;
    const known = this.windows.get(size);
    if (known) restartWorld(known, setup);
    this.world = known ?? createWorld(setup);
    this.world.generation = generation + this.generation;
    this.windows.set(size, this.world);
  }

  private restoreStreams(): void {
    const { field, placement, draws } = this.world;
    [placement.x, placement.y].forEach((lines, axis) => {
      for (let at = 0; at < field.size; at++) {
        const line = this.origin[axis] + at;
        lines[at] = line < 0 ? line + (this.specimen.unrolled?.[axis] ?? 0) : line;
      }
    });
    if (this.draws.size === 0) return;
    for (let y = 0; y < field.size; y++) {
      for (let x = 0; x < field.size; x++) draws[siteAt(field, x, y)] = this.draws.get(this.keyOf(x, y)) ?? 0;
    }
  }

  private keyOf(x: number, y: number): number {
    return (this.origin[1] + y) * PLANE_SPAN + this.origin[0] + x;
  }
}
