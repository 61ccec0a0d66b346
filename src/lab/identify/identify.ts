import { fillsEmptyField } from '../../../systems/index.ts';
import { Bench, PERIODS_TO_OBSERVE, trackOn } from './bench.ts';
import { censusAt, takeCensus, type Census } from './census.ts';
import { answerOf, CycleWatch } from './cycle-watch.ts';
import { findEscapees, isCaught } from './escapees.ts';
import { kindOfCycle, NO_CYCLE, unknown, type Identity, type Unknown, type Verdict } from './identity.ts';
import { Kinship } from './kinship.ts';
import type { OpenPlane } from './open-plane.ts';
import { ShotWatch } from './shots.ts';
import type { Specimen } from './specimen.ts';
import { sightingsOf, tallied } from './tally.ts';
import { commonPeriod, organismsAt, travelTogether, without, type Track } from './track.ts';

/** A survey lasts a quarter as many Steps as have gone before it, within these bounds. No object's period is longer. */
const SURVEY_STEPS = { fewest: 64, most: 8192 };
/** Surveys may cost so many organisms stepped, and this share of what the whole has cost. */
const ALLOWANCE = { fixed: 1_500_000, share: 1 / 8 };
/** Objects that come round together only after more Steps than this are not called one cycle. */
const LONGEST_COMMON_PERIOD = 1_000_000;

/**
 * Some Steps in which it is noted which organisms have to do with each other. A census follows, which plays each group
 * alone. So a poor grouping loses an answer, and never gives a false one.
 */
interface Survey {
  readonly kinship: Kinship;
  readonly from: number;
  readonly to: number;
}

/** Says what becomes of a specimen on an open plane, within `stepLimit` Steps. */
export function identify(specimen: Specimen, stepLimit?: number): Identity {
  return answerOf(new Identification(specimen, stepLimit));
}

/** `identify`, a Step at a time, for a host that shows progress. */
export class Identification {
  private readonly whole: CycleWatch;
  private readonly bench: Bench;
  private readonly shots = new ShotWatch();
  private readonly escapees: Track[] = [];
  private survey: Survey | null = null;
  /** The latest. One that is not proved stands only for as long as the plane bears it out. */
  private census: Census | null = null;

  constructor(
    private readonly specimen: Specimen,
    private readonly stepLimit?: number,
  ) {
    this.whole = new CycleWatch(specimen, stepLimit);
    this.bench = new Bench(specimen);
  }

  get plane(): OpenPlane {
    return this.whole.plane;
  }

  /** The share of the limit that is used up. The answer may come at any time before. */
  get spent(): number {
    return Math.min(1, this.whole.spent);
  }

  /** Gives the answer, or else takes a Step. */
  advance(): Identity | null {
    const { plane, escapees } = this;
    if (plane.fits && !fillsEmptyField(this.specimen)) {
      if (isCaught(escapees, plane)) return this.outgrown();
      this.shots.observe(plane);
      this.goOnSurveying();
    }
    const verdict = this.whole.advance();
    if (verdict) return verdict.kind === 'unknown' ? this.lastResort(verdict) : this.withObjects(verdict);
    return this.census?.proved ? this.answerByCensus() : null;
  }

  /** `null` if the watch can go on, now that some ships are set aside. */
  private lastResort(verdict: Unknown & Verdict): Identity | null {
    const { plane, escapees } = this;
    if (this.survey) this.endSurvey(this.survey);
    const answer = this.answerByCensus() ?? this.answerByShots(verdict);
    if (answer) return answer;
    const leaving =
      verdict.reason === 'outgrown' && plane.generation > 0 ? findEscapees(plane, this.bench, escapees) : [];
    if (leaving.length === 0) return { ...verdict, objects: [] };
    escapees.push(...leaving);
    this.whole.keepOnly(
      without(
        plane.organisms(),
        leaving.flatMap(({ phases }) => phases[0]),
      )!,
    );
    return plane.fits ? null : this.outgrown();
  }

  private outgrown(): Identity {
    return { ...unknown('outgrown'), steps: this.plane.generation, objects: [] };
  }

  private goOnSurveying(): void {
    const { plane, survey, bench, whole, census } = this;
    const { generation, pose } = plane;
    const allowance = ALLOWANCE.fixed + ALLOWANCE.share * whole.effort - bench.effort;
    if (survey) {
      bench.effort += pose.population;
      survey.kinship.follow(plane.organisms());
      if (allowance < 0) this.survey = null;
      else if (generation === survey.to) this.endSurvey(survey);
      return;
    }
    if (census && (generation % SURVEY_STEPS.fewest > 0 || this.bearsOut(census, generation - 1))) return;
    this.census = null;
    const wanted = Math.min(SURVEY_STEPS.most, Math.max(SURVEY_STEPS.fewest, generation >> 2));
    const steps = Math.min(wanted, Math.floor(allowance / (2 * pose.population)));
    if (steps >= Math.max(SURVEY_STEPS.fewest, wanted / 4))
      this.survey = { kinship: new Kinship(plane.organisms()), from: generation, to: generation + steps };
  }

  private endSurvey({ kinship, from, to }: Survey): void {
    this.survey = null;
    const census = takeCensus(
      this.bench,
      kinship.groups(),
      from,
      Math.min(to - from, this.stepLimit ?? Infinity),
      this.escapees,
    );
    // One object that only repeats is the whole's to prove.
    const isNews = census?.sources.some(({ emitted }, at) => at > 0 || emitted.length > 0);
    this.census = isNews ? census : null;
  }

  private bearsOut(census: Census, generation: number): boolean {
    const aside = this.escapees
      .filter(({ start }) => start <= generation)
      .flatMap((track) => organismsAt(track, generation));
    const onPlane = without(censusAt(census, generation), aside);
    return onPlane !== null && this.whole.repeats.saw(generation, onPlane);
  }

  private withObjects(verdict: Verdict): Identity {
    const { plane, bench, escapees } = this;
    if (escapees.length > 0) {
      const groups = verdict.kind === 'dies' ? [] : [plane.organisms()];
      this.census = takeCensus(
        bench,
        groups,
        plane.generation,
        PERIODS_TO_OBSERVE * (verdict.period ?? 0),
        escapees,
      );
      return this.answerByCensus() ?? this.outgrown();
    }
    const core = verdict.period !== null && trackOn(plane, verdict, plane.generation);
    return { ...verdict, objects: core ? tallied(sightingsOf([{ core, emitted: [] }], bench)) : [] };
  }

  private answerByCensus(): Identity | null {
    const { census } = this;
    if (!census) return null;
    const steps = this.plane.generation;
    let after = this.whole.repeats.last + 1;
    while (after > 0 && this.bearsOut(census, after - 1)) after--;
    const { proved, sources } = census;
    if (!proved && after > steps / 2) return (this.census = null);

    const objects = tallied(sightingsOf(sources, this.bench));
    const rest = { after, ...this.doubt, steps, objects };
    const [{ kind, period, dx, dy }] = objects;
    if (kind === 'emits') return { kind, proved, period, dx, dy, ...rest };
    const cores = sources.map(({ core }) => core);
    const common = cores.reduce(
      (all, core) => (all > LONGEST_COMMON_PERIOD ? all : commonPeriod(all, core.period)),
      1,
    );
    if (common > LONGEST_COMMON_PERIOD || !cores.every((core) => travelTogether(core, cores[0])))
      return { kind: 'settles', proved, ...NO_CYCLE, population: censusAt(census, after).length, ...rest };
    const laps = common / cores[0].period;
    const shift = { dx: laps * cores[0].dx, dy: laps * cores[0].dy };
    const bodiesMove = cores.some((core) => core.kind === 'orbits');
    return {
      kind: kindOfCycle(common, [shift.dx, shift.dy], bodiesMove),
      proved,
      period: common,
      ...shift,
      ...rest,
    };
  }

  private answerByShots({ steps }: Verdict): Identity | null {
    const seen = this.escapees.length === 0 && this.shots.sightings(this.bench);
    if (!seen) return null;
    const objects = tallied(seen.sightings);
    return { kind: 'emits', proved: false, ...NO_CYCLE, after: seen.after, ...this.doubt, steps, objects };
  }

  private get doubt(): { dependsOnMod?: true } {
    return this.specimen.mods.length > 0 ? { dependsOnMod: true } : {};
  }
}
