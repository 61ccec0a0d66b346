/** Runs worlds for the collection's thumbnails and for Randomize, so that neither stalls the page or the sandbox. */
import type { Scenario } from '../formats/scenario.ts';
import { drawSetup } from '../lab/randomize.ts';
import { takePicture, type Picture } from '../run/picture.ts';
import { Run } from '../run/run.ts';

function pictureAt(scenario: Scenario, generation: number): Picture {
  const run = new Run({ scenario, generation: 0 }, 0);
  run.seek(generation);
  return takePicture(run.world);
}

export const collectionJobs = { drawSetup, pictureAt };
export type Content = typeof collectionJobs;
