/** `run --out FILE.svg`, and the `--figure` that shapes it. */
import type { Option } from 'commander';
import { compositionOf } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { quote } from '../formats/quote.ts';
import { DEFAULT_VIEW, type StoredView } from '../formats/view.ts';
import type { Run } from '../history/run.ts';
import { ILLUSTRATION_OPTIONS } from '../render/illustration/illustration.ts';
import { illustrateField } from '../render/illustration/of-field.ts';
import { illustratePlot } from '../render/illustration/of-plot.ts';
import { writeSvg } from '../render/illustration/svg.ts';
import { pictureFor } from '../session/preview.ts';
import type { Trails } from '../session/trails.ts';
import { flag } from './flags.ts';

/** A stored selection belongs to the stored generation, which `--steps` leaves behind. */
const WORDS = ['plot', ...ILLUSTRATION_OPTIONS.filter((name) => name !== 'selection')];

export type FigureWords = Partial<Record<string, boolean>>;

export function figureFlag(): Option {
  return flag('--figure <words>', `for an .svg, any of ${WORDS.join(',')}`, (text, earlier?: FigureWords) => {
    const words = text.split(',').map((word) => word.trim());
    const unknown = words.find((word) => !WORDS.includes(word));
    if (unknown !== undefined)
      throw new InputError(`expected any of ${WORDS.join(', ')}, not ${quote(unknown)}`);
    return { ...earlier, ...Object.fromEntries(words.map((word) => [word, true])) };
  });
}

/** The figure shows the whole field, as the PNG does, whatever the stored camera. */
export function svgOf(run: Run, stored: StoredView | undefined, words: FigureWords, trails: Trails): string {
  const { world, generation } = run;
  const { name, description } = run.branch.origin;
  const subject = {
    size: world.field.size,
    edges: world.edges,
    ...compositionOf(world),
    generation,
    name,
    description,
  };
  const view = { ...DEFAULT_VIEW, ...stored, camera: null };
  return writeSvg(
    words.plot
      ? illustratePlot({ ...subject, statistics: run.statistics.toArray(), last: generation }, words)
      : illustrateField(
          { ...subject, picture: { ...pictureFor(run, view), trails: trails.take() }, view, selection: null },
          words,
        ),
  );
}
