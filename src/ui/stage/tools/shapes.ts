/** The Sail tool's ready shapes. One press drops a shape where there is most room for it. */
import { html, type TemplateResult } from 'lit-html';
import { covers, EAST, type Point, type Rectangle } from '../../../../systems/index.ts';
import { countIn } from '../../../render/clusters.ts';
import { cornerUnder, editsToPlace, stampOfRows, type Stamp } from '../../../session/stamp.ts';
import type { StageState } from '../state.ts';
import { stampPreview } from './stamp-palette.ts';

/** Each is one cluster, so it sails as one body. */
const ROWS = {
  Heart:
    '.OOO...OOO. O...O.O...O O....O....O O.........O O.........O .O.......O. ..O.....O.. ...O...O... ....O.O.... .....O.....',
  Ring: '...OOOOO... ..O.....O.. .O.......O. O.........O O.........O O.........O O.........O O.........O .O.......O. ..O.....O.. ...OOOOO...',
  Star: '.....O..... ....O.O.... ....O.O.... OOOO...OOOO .O.......O. ..O.....O.. ...O...O... ..O..O..O.. ..O.O.O.O.. .OOO...OOO.',
  Fish: '......OOO.... O...OO...OO.. OO.O.......O. O.O.........O OO.O.......O. O...OO...OO.. ......OOO....',
  Boat: '.....O..... .....OO.... .....O.O... .....O..O.. .....OOOOO. .....O..... OOOOOOOOOOO .O.......O. ..OOOOOOO..',
  Spiral:
    '...OOOOO... ..O.....O.. .O.......O. O...OOO...O O..O...O..O O..O.O.O..O O..O..O...O O..O.....O. .O..O...O.. ..O..OOO... ...O.......',
};

export const SHAPES: readonly Stamp[] = Object.entries(ROWS).map(([name, rows]) => ({
  ...stampOfRows(rows.split(' ')),
  name,
}));

/** The places that are tried, as shares of the view from its middle. The nearest to the middle come first. */
const PLACES = [0, -0.3, 0.3].flatMap((y) => [0, -0.3, 0.3].map((x): Point => [x, y]));
const MARGIN_SITES = 2;

export function shapeButtons(stage: StageState): TemplateResult {
  return html`<span class="stage-caption shapes-caption">Draw, or drop in</span> ${SHAPES.map(
      (shape) =>
        html`<button
          type="button"
          class="button quiet icon-only stage-shape"
          title=${shape.name}
          data-repeats
          @click=${() => dropShape(stage, shape)}
        >
          ${stampPreview(shape)}<span class="label">${shape.name}</span>
        </button>`,
    )}`;
}

function dropShape(stage: StageState, shape: Stamp): void {
  const { store } = stage;
  const traits = { heading: EAST, sense: Math.random() < 0.5 ? -1 : 1, ...stage.brushTraits } as const;
  const corner = roomiestCorner(stage, shape);
  const edit = editsToPlace(shape, corner, { ...store.asked, ...stage.field }, traits);
  // Not by `store.edit`, which would pause for the rest of a first drawing.
  store.send({ type: 'edit', edit, label: 'shape' });
}

function roomiestCorner({ store, field: { size } }: StageState, shape: Stamp): Point {
  const { x, y, span } = store.camera ?? { x: size / 2, y: size / 2, span: size };
  // Or quick presses would all find the same room.
  const unseen = store.asked.strokes.flatMap(({ sites }) => sites);
  const crowdAt = ([left, top]: Point): number => {
    const area: Rectangle = [
      left - MARGIN_SITES,
      top - MARGIN_SITES,
      shape.width + 2 * MARGIN_SITES,
      shape.height + 2 * MARGIN_SITES,
    ];
    const picture = store.everyFrame.value?.picture;
    return (
      (picture ? countIn(picture, picture.alive, area) : 0) +
      unseen.filter((site) => covers(area, site)).length
    );
  };
  const corners = PLACES.map(([dx, dy]) =>
    cornerUnder(shape, [Math.floor(x + dx * span), Math.floor(y + dy * span)]),
  );
  const crowds = corners.map(crowdAt);
  return corners[crowds.indexOf(Math.min(...crowds))];
}
