import type { FeverSources } from '../../src/history/fever-sources.ts';
import type { FeverCause } from '../../src/history/step-record.ts';
import type { Condition } from '../../src/history/story.ts';
import type { Point, StepEvent, Story } from '../../src/library/index.ts';
import { isRestart, type Edit, type Setup, type Traits } from '../../systems/index.ts';
import { createModel, editModel } from './model/edits.ts';
import { siteOf, xyOf, type Model } from './model/state.ts';
import { decideModel, isCrowded, stepModel, type Body } from './model/step.ts';

const ascending = (a: number, b: number) => a - b;

/** What rides among an organism's traits. One that an edit has just made has none of it. */
interface Notes {
  id?: number;
  birth?: 'opening' | 'life';
  /** Its fever clock before this generation's edits. */
  clock?: number;
}

interface Life extends Story {
  travel: number;
  dx: number;
  dy: number;
  body?: Body;
  birth: 'opening' | 'life' | 'edit';
  conditions: Condition[];
  diesByLife: boolean;
  /** How its latest fever began. Those who fell ill together share this object. */
  fever?: { cause: FeverCause; generation: number };
}

/** The plain model, writing down all that it sees. An id rides among the traits, which the model copies whole. */
export class Witness {
  readonly model: Model;
  lives: Life[] = [];
  seen: ReturnType<Witness['look']>[] = [];
  /** By generation: the sources of each body with new patients, and how long each carrier has been ill. */
  fevers: { sources: [Point, FeverSources][]; ages: [Point, number][] }[] = [];

  constructor(setup: Setup) {
    this.model = createModel(setup);
    this.noteUnedited('opening');
  }

  edit(edit: Edit): void {
    const before = new Map(this.model.organisms);
    editModel(this.model, edit);
    if (isRestart(edit)) {
      [this.lives, this.seen, this.fevers] = [[], [], []];
      this.noteUnedited('opening');
    }
    for (const { x, y } of 'place' in edit ? edit.place : []) {
      const site = siteOf(this.model, x, y);
      const [old, placed] = [before.get(site), this.model.organisms.get(site)!];
      if (old && Object.entries(placed).every(([key, value]) => old[key as keyof Traits] === value))
        this.model.organisms.set(site, old);
    }
  }

  step(): void {
    this.seen.push(this.look());
    const { model } = this;
    const { bodyOf, counts } = decideModel(model);
    for (const [site, { infection }] of model.organisms) {
      const life = this.lifeAt(site);
      const body = (life.body = bodyOf.get(site));
      const source = isCrowded(model.rules, counts[site]) ? 'density' : 'contact';
      if (body && infection === 0) life.fevers.push({ step: model.generation + 1, source });
      if (body?.outcome !== 'moves') continue;
      life.travel++;
      life.dx += [-1, 0, 1, 1, 1, 0, -1, -1][body.direction!];
      life.dy += [-1, -1, -1, 0, 1, 1, 1, 0][body.direction!];
    }
    stepModel(model);
    this.noteUnedited('life');
  }

  /** Once for each generation, after its edits. */
  look() {
    const { model } = this;
    const { generation, organisms } = model;
    const sites = [...organisms.keys()].sort(ascending);
    const tracks = sites.map((site) => {
      const id = (this.traitsAt(site).id ??= this.lives.push(newLife(generation, this.traitsAt(site).birth)));
      const { born, path, travel, dx, dy } = this.lifeAt(site);
      const [x, y] = xyOf(model, site);
      path.push([x, y]);
      return { id, x, y, born, travel, dx, dy };
    });
    const { bodyOf, counts, destinations, evidence } = decideModel(model);
    const points = (some: number[]): Point[] => some.toSorted(ascending).map((site) => xyOf(model, site));
    const members = sites.filter((site) => bodyOf.has(site));
    const bodies = [...new Set(members.map((site) => bodyOf.get(site)!))];
    const carries = (site: number) => organisms.get(site)!.infection > 0;
    const recovering = sites.filter((site) => organisms.get(site)!.break > 0);
    const formerBodies = (some: number[]) => new Set(some.flatMap((site) => this.lifeAt(site).body ?? []));

    const events: StepEvent[] = [];
    const note = (kind: StepEvent['kind'], where: number[], sources: number[] = []) =>
      events.push({ kind, sites: points(where), sources: points(sources) });
    for (const { members: own, outcome } of bodies) {
      const carriers = own.filter(carries).length;
      const sources = own.filter((site) => carries(site) || isCrowded(model.rules, counts[site]));
      if (carriers < own.length) note(carriers === 0 ? 'outbreak' : 'contact', own, sources);
      if (formerBodies(own).size > 1) note('merge', own);
      if (['edge', 'occupied', 'contested'].includes(outcome)) note('block', own);
    }
    for (const former of formerBodies(members)) {
      const heirs = members.filter((site) => this.lifeAt(site).body === former);
      if (new Set(heirs.map((site) => bodyOf.get(site))).size > 1) note('split', heirs);
    }
    for (const site of recovering) if (!destinations.has(site)) note('deathOnBreak', [site]);

    for (const site of sites) this.lifeAt(site).diesByLife = !destinations.has(site);
    this.noteFevers(sites, bodies, (site) => isCrowded(model.rules, counts[site]));

    const dying = tracks.filter((_, at) => !destinations.has(sites[at]));
    return {
      generation,
      tracks,
      dying,
      events,
      bodies: bodies.map(({ members: own, ...ballot }) => ({ sites: points(own), ...ballot })),
      bodySizes: bodies.map((body) => body.members.length).sort(ascending),
      statistics: {
        population: sites.length,
        infected: sites.filter(carries).length,
        recovering: recovering.length,
        members: members.length,
        moving: members.filter((site) => bodyOf.get(site)!.outcome === 'moves').length,
        births: [...evidence.values()].filter(({ event }) => event === 'born').length,
        deaths: dying.length,
      },
    };
  }

  private noteUnedited(birth: Notes['birth']): void {
    for (const site of this.model.organisms.keys()) {
      const traits = this.traitsAt(site);
      traits.clock = traits.infection;
      if (traits.id === undefined) traits.birth = birth;
    }
  }

  private noteFevers(sites: number[], bodies: Body[], crowded: (site: number) => boolean): void {
    const { model } = this;
    const { generation } = model;
    const given = { edit: { cause: 'edit', generation }, opening: { cause: 'opening', generation } } as const;
    const carries = (site: number) => this.traitsAt(site).infection > 0;
    const point = (site: number): Point => xyOf(model, site);
    for (const site of sites) {
      const [traits, life] = [this.traitsAt(site), this.lifeAt(site)];
      const cause = traits.infection !== traits.clock ? 'edit' : generation === 0 ? 'opening' : null;
      if (carries(site) && cause) life.fever = given[cause];
      life.conditions.push(carries(site) ? (cause ?? 'ill') : traits.break > 0 ? 'break' : 'healthy');
    }
    const sources = bodies.flatMap(({ members }): [Point, FeverSources][] => {
      const own = members.toSorted(ascending);
      const patients = own.filter((site) => !carries(site));
      const fever = { cause: 'step', generation } as const;
      for (const site of patients) {
        this.lifeAt(site).fever = fever;
        this.lifeAt(site).conditions.splice(
          -1,
          1,
          crowded(site) ? 'density' : own.some(carries) ? 'contact' : 'outbreak',
        );
      }
      const carriers = [...new Set(own.filter(carries).map((site) => this.lifeAt(site).fever!))].map(
        (began) => {
          const group = own.filter((site) => this.lifeAt(site).fever === began);
          const then = (site: number) => this.lifeAt(site).path[began.generation - this.lifeAt(site).born];
          return { ...began, sites: group.map(point), sitesThen: group.map(then) };
        },
      );
      const found = { patients: patients.length, crowded: patients.filter(crowded).map(point), carriers };
      return patients.length > 0 ? [[point(patients[0]), found]] : [];
    });
    const ageAt = (site: number): [Point, number] => [
      point(site),
      generation - this.lifeAt(site).fever!.generation,
    ];
    this.fevers.push({ sources, ages: sites.filter(carries).map(ageAt) });
  }

  private traitsAt(site: number): Traits & Notes {
    return this.model.organisms.get(site)!;
  }

  private lifeAt(site: number): Life {
    return this.lives[this.traitsAt(site).id! - 1];
  }
}

function newLife(born: number, birth: Life['birth'] = 'edit'): Life {
  return { born, birth, conditions: [], diesByLife: false, path: [], fevers: [], travel: 0, dx: 0, dy: 0 };
}
