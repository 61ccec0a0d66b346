/**
 * What a fleet is made of, as rows joined by `/`. Saves and links name only a seed, so these lists and their
 * order are a stored format: a change would replay as another run. All that is said here holds for B3/S23.
 */

/** Still lifes in one piece in which some cell has three neighbors, so a threshold of 3 sets them sailing. */
export const SHIPS = [
  'OO../O.O./.O.O/..OO',
  'OO..../O.O.../.OO.../...OO./...O.O/....OO',
  'OO..../O.O.../.O.O../..O.O./...O.O/....OO',
  '..O../.O.O./.O.O./OO.OO/.O.O./.O.O./..O..',
  '.OO.../O..O../O.O.O./.O.O.O/..O..O/...OO.',
  '.OO..../O..O.../O..O.../.OO.OO./...O..O/...O..O/....OO.',
  '..OO.../..O.O../OO...O./O.....O/.O...OO/..O.O../...OO..',
  '..OO.../.O..O../.O.OO../OO...OO/..OO.O./..O..O./...OO..',
  'OO....O/.O..OOO/.O.O.../..O.O../...O.O./OOO..O./O....OO',
  '...OO.../..O..O../.O.O..O./O.O....O/O....O.O/.O..O.O./..O..O../...OO...',
  '..OO..../..O.O.../OO..O.../O...OOO./.OOO...O/...O..OO/...O.O../....OO..',
  '...OO.../..O..O../.O.OO.O./O.O..O.O/O.O..O.O/.O.OO.O./..O..O../...OO...',
  '...OO..../...O.O.../.....O.../OO..O.OO./O..O.O..O/.OO.O..OO/...O...../...O.O.../....OO...',
  'OO.OO.O/.O.O.OO/O..O.../OOO.OOO/...O..O/OO.O.O./O.OO.OO',
  '..OO...../.O..O.OO./.OO.O.O.O/....O...O/.OOO.OOO./O...O..../O.O.O.OO./.OO.O..O./.....OO..',
];

/** Each turns into a ship after one to seven Steps, uncrowded until then, which staggers the fevers. */
export const PRECURSORS = [
  'O..../..O../.O.O./..O../....O',
  '.OO...O../.....O..O/O..O....O/.O.O.OO../........./..OO.O.O./O....O..O/O..O...../..O...OO.',
  '..OO.../......./..O..../O...OO./..O..../..O.O../....O../.OO...O/....O../......./...OO..',
  '...O...../.O......./.O.O...../..O.O..../....O..../....O.O../.....O.O./.......O./.....O...',
  '....O.OO./O.......O/..OOO.O../O......../O...O...O/........O/..O.OOO../O.......O/.OO.O....',
  'O.O..OO/O..O.../.O.O.OO/...O.../OO.O.O./...O..O/OO..O.O',
  'OO......./....O...O/.OO..OO../........O/.O.OOO.O./O......../..OO..OO./O...O..../.......OO',
  '.....O.../O.OO.O..O/O.......O/.O.....O./...OOO.../.O.....O./O.......O/O..O.OO.O/...O.....',
  '.....O...../OO.......OO/...OOOOO.../.O.......OO/.....O...../.OO..O..OO./.....O...../OO.......O./...OOOOO.../OO.......OO/.....O.....',
];

/** Still lifes and oscillators in which no cell has three neighbors: they stay healthy until they are touched. */
export const BUOYS = [
  '.OO./O..O/.OO.',
  '.OO./O..O/O..O/.OO.',
  '.OO../O..O./.O..O/..OO.',
  '....O..../...O.O.../...O.O.../.OO...OO./O.......O/.OO...OO./...O.O.../...O.O.../....O....',
  '.O...O./O.O.O.O/.O...O./......./.O...O./O.O.O.O/.O...O.',
  '.../OOO/...',
  '..OOO../......./O.....O/O.....O/O.....O/......./..OOO..',
  '...O..../...O.O../.O....../......OO/OO....../......O./..O.O.../....O...',
];
