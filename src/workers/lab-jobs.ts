import { MAX_SIZE, type Composition, type Point, type Rectangle } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { fitOrganisms, parseScenario, writtenComposition, type Scenario } from '../formats/scenario.ts';
import { pathOf, scenarioOfFind, type Find } from '../lab/find/find.ts';
import { packed, type PackedFind } from '../lab/find/listing.ts';
import { searchBatch } from '../lab/find/search.ts';
import type { Batch, Search } from '../lab/find/search-plan.ts';
import { Identification } from '../lab/identify/identify.ts';
import type { Identity } from '../lab/identify/identity.ts';
import { OpenPlane } from '../lab/identify/open-plane.ts';
import { takeSpecimen } from '../lab/identify/specimen.ts';
import { playRun, type Played } from '../lab/sweep/play.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';
import type { Picture } from '../session/picture.ts';
import { takePicture } from '../session/take-picture.ts';
import { Run } from '../history/run.ts';

/** What the page needs to draw and play a find. */
export interface Exhibit {
  readonly path: readonly Point[];
  readonly scenario: Scenario;
}

const MILLISECONDS_BETWEEN_REPORTS = 100;
const plane = new OpenPlane();

/** What the page may ask of a lab worker. A job cannot be interrupted: cancelling ends its worker. */
export const labJobs = {
  play(sweep: Sweep, index: number, isPictured: boolean): Omit<Played, 'run'> & { picture: Picture | null } {
    const { run, ...results } = playRun(sweep, index, true);
    const picture = isPictured ? takePicture(run.world, null, { compasses: false, bodies: false }) : null;
    return { ...results, picture };
  },

  identify(
    recording: Recording,
    area: Rectangle | null,
    onProgress: (steps: number, share: number) => void,
  ): Identity {
    const run = new Run(recording, 0);
    run.settle();
    const identification = new Identification(takeSpecimen(run.world, area));
    for (let toldAt = 0; ;) {
      const identity = identification.advance();
      if (identity) return identity;
      if (performance.now() < toldAt + MILLISECONDS_BETWEEN_REPORTS) continue;
      toldAt = performance.now();
      onProgress(identification.plane.generation, identification.spent);
    }
  },

  search: (search: Search, batch: Batch): PackedFind[] => searchBatch(search, batch, plane).map(packed),

  exhibit(finds: readonly Find[], composition: Composition): [id: string, Exhibit][] {
    return finds.map((find) => {
      // A find may come from a backup, so it is checked as any other outside text is.
      parseScenario({
        ...writtenComposition(composition),
        size: MAX_SIZE,
        organisms: fitOrganisms(find.organisms, composition),
      });
      return [
        find.id,
        { path: pathOf(find, composition, plane), scenario: scenarioOfFind(find, composition, plane) },
      ];
    });
  },
};

export type LabJobs = typeof labJobs;
