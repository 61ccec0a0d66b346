/** What a board shares: its puzzle, with the score once that is won, or else the solution. */
import { termsEntries } from '../../../puzzles/schema.ts';
import { counted } from '../../../text/names.ts';
import { fileJob } from '../../panels/file-worker.ts';
import { savePuzzleFile } from '../../panels/share/exports.ts';
import { giveLink, type Offer } from '../../panels/share/give-link.ts';
import type { AttemptState } from './attempt.ts';
import { bestsOn, fewestOn } from './awards.ts';
import type { Edits } from './edit-history.ts';
import type { PlayedLevel } from './learn.ts';

/** A lesson has none, nor has a draft or a solution that was given. */
export function hasScore({ level, edits, win }: AttemptState): boolean {
  return win !== null && !win.gift && level.kind !== 'Lesson' && !level.draft && edits.length > 0;
}

export function sharePuzzle(state: AttemptState): void {
  const message = scoreMessage(state.level);
  const noun = state.level.kind === 'Lesson' ? 'lesson' : 'puzzle';
  share(noun, state.level, {
    about: `Opens this ${noun} without your edits, so it spoils nothing.`,
    message,
  });
}

export function shareSolution({ level, edits }: AttemptState): void {
  share('solution', level, { about: 'Plays your edits, which gives the answer away.' }, edits);
}

/** The player's best, so it is there after a reload too. */
function scoreMessage(level: PlayedLevel): string | undefined {
  const [{ scenario, par }, fewest, best] = [level.puzzle, fewestOn(level), bestsOn(level)?.organisms];
  if (fewest === undefined || fewest === 0 || level.kind === 'Lesson') return undefined;
  const score = best
    ? `with ${counted(best.solution.length, 'organism')} in ${counted(best.steps, 'Step')}`
    : `in ${counted(fewest, 'edit')}${par === undefined ? '' : ` (par ${par})`}`;
  return `I solved ${scenario.name ? `“${scenario.name}”` : 'this puzzle'} ${score}. Can you?`;
}

function share(
  noun: string,
  { puzzle, written }: PlayedLevel,
  words: Pick<Offer, 'about' | 'message'>,
  attempt?: Edits,
): void {
  const terms = written ?? Object.fromEntries(Object.entries(puzzle).filter(([key]) => key in termsEntries));
  const [{ scenario }, key] = [puzzle, { ...terms, attempt }];
  giveLink(noun, async (closed) => ({
    ...words,
    fragment: await fileJob(
      'Writing the link',
      (files) => files.writeLink({ scenario }, undefined, key),
      closed,
    ),
    saveFile: async () => savePuzzleFile({ ...scenario, puzzle: key }),
  }));
}
