import type { Preset } from '../formats/preset.ts';
import { columnShownBy, type StoredView } from '../formats/view.ts';
import { Run } from '../history/run.ts';
import { FeverAges } from './fever-ages.ts';
import type { Picture } from './picture.ts';
import { takePicture } from './take-picture.ts';
import { Trails } from './trails.ts';

/** What a preset's thumbnail shows. With a `wake`, its trails go all the way back. */
export function previewOf(preset: Preset): Picture {
  const run = new Run({ scenario: preset.scenario, generation: preset.thumbnailAt }, 0);
  const trails = new Trails(run, preset.wake ? 2 * preset.thumbnailAt : undefined);
  while (run.isSeeking) run.advance((world) => trails.record(world));
  return { ...takePicture(run.world, null, { column: columnShownBy(preset.view) }), trails: trails.take() };
}

/** The present moment, with all that a view's colors need. */
export function pictureFor(run: Run, view?: StoredView): Picture {
  const feverAges = view?.colors === 'fever' ? new FeverAges(run).take(Infinity) : null;
  return {
    ...takePicture(run.world, null, { column: columnShownBy(view) }),
    feverAges,
  };
}
