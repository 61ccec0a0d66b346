/** What a board shares: its puzzle, with the score once that is won, or else the solution. */
import { termsEntries } from '../../../puzzles/schema.ts';
import { counted } from '../../../text/names.ts';
import { fileJob } from '../../panels/file-worker.ts';
import { savePuzzleFile } from '../../panels/share/exports.ts';
import { giveLink, type Offer } from '../../panels/share/give-link.ts';
import type { AttemptState } from './attempt.ts';
import type { Edits } from './edit-history.ts';
import type { PlayedLevel } from './learn.ts';

/** A lesson has none, nor has a draft or a solution that was given. */
export function hasScore({ level, edits, win }: AttemptState): boolean {
  return win !== null && !win.gift && level.kind !== 'Lesson' && !level.draft && edits.length > 0;
}

export function sharePuzzle(state: AttemptState): void {
  const message = hasScore(state) ? scoreMessage(state) : undefined;
  const noun = state.level.kind === 'Lesson' ? 'lesson' : 'puzzle';
  share(noun, state.level, {
    about: `Opens this ${noun} without your edits, so it spoils nothing.`,
    message,
  });
}

export function shareSolution({ level, edits }: AttemptState): void {
  share('solution', level, { about: 'Plays your edits, which gives the answer away.' }, edits);
}

function scoreMessage({ level: { puzzle }, edits, win }: AttemptState): string {
  const name = puzzle.scenario.name ? `“${puzzle.scenario.name}”` : 'this puzzle';
  const score = puzzle.challenge
    ? `with ${counted(edits.length, 'organism')} in ${counted(win!.steps, 'Step')}`
    : `in ${counted(edits.length, 'edit')}${puzzle.par === undefined ? '' : ` (par ${puzzle.par})`}`;
  return `I solved ${name} ${score}. Can you?`;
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
