import type { Point, Rectangle } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import type { Scenario } from '../formats/scenario.ts';
import { pathOf, scenarioOfFind, type Find } from '../lab/find/find.ts';
import { bestOfEachRoute } from '../lab/find/ranking.ts';
import { searchBatch } from '../lab/find/search.ts';
import type { Batch, Search } from '../lab/find/search-plan.ts';
import { identify } from '../lab/identify/identify.ts';
import { OpenPlane } from '../lab/identify/open-plane.ts';
import { takeSpecimen } from '../lab/identify/specimen.ts';
import { identityText } from '../lab/identify/text.ts';
import { playRun, type Played } from '../lab/sweep/play.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';
import type { Picture } from '../session/picture.ts';
import { takePicture } from '../session/take-picture.ts';
import { Run } from '../history/run.ts';

/** A find with all that the page needs to draw and play it. */
export interface Exhibit extends Find {
  readonly path: readonly Point[];
  readonly scenario: Scenario;
}

const plane = new OpenPlane();

/** What the page may ask of a lab worker. A job cannot be interrupted: cancelling ends its worker. */
export const labJobs = {
  play(sweep: Sweep, index: number, isPictured: boolean): Omit<Played, 'run'> & { picture: Picture | null } {
    const { run, ...results } = playRun(sweep, index, true);
    const picture = isPictured ? takePicture(run.world, null, { compasses: false, bodies: false }) : null;
    return { ...results, picture };
  },

  identify(recording: Recording, area: Rectangle | null): string {
    const run = new Run(recording, 0);
    run.settle();
    return identityText(identify(takeSpecimen(run.world, area)));
  },

  search(search: Search, batch: Batch, shown: number): { ids: string[]; best: Exhibit[] } {
    const finds = searchBatch(search, batch, plane);
    const best = bestOfEachRoute(finds, shown).map((find) => ({
      ...find,
      path: pathOf(find, search, plane),
      scenario: scenarioOfFind(find, search, plane),
    }));
    return { ids: finds.map(({ id }) => id), best };
  },
};

export type LabJobs = typeof labJobs;
