/** How the draft stands, and the way out: solving it, and then its link and its file. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, Play, Share2 } from 'lucide';
import { InputError } from '../../../formats/input-error.ts';
import type { DraftCheck } from '../../../puzzles/check.ts';
import { fileOf, type Draft } from '../../../puzzles/draft.ts';
import { counted } from '../../../text/names.ts';
import { savePuzzleFile } from '../../panels/share/exports.ts';
import { giveLink } from '../../panels/share/give-link.ts';
import { fileJob } from '../../panels/file-worker.ts';
import { button } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { FieldEditor } from './field-editor.ts';

const UNSOLVED = 'Solve your puzzle first: only a solved one can be shared.';

export function finishBar(field: FieldEditor, solve: () => void): TemplateResult {
  const { draft, check, checking } = field.open.state.value;
  const [headline, detail] = check ? standing(check, draft) : ['Checking…', ''];
  const solved = check?.result === 'solved';
  const isOpen = !solved && check?.result !== 'winsUntouched';
  const save = (): void => void saveFile(field).catch(notifyOfError);
  const shares = [
    { label: 'Share it', icon: Share2, look: 'primary', run: () => shareDraft(field) },
    { label: 'Save file', icon: Download, run: save },
  ];
  return html`<section
    class="finish stack"
    aria-label="Solve and share"
    data-result=${check?.result ?? nothing}
  >
    <p role="status" aria-busy=${checking} data-testid="standing"><strong>${headline}</strong> ${detail}</p>
    <div class="row">
      ${button({
        label: isOpen ? 'Solve it' : 'Play it',
        icon: Play,
        look: isOpen ? 'primary' : '',
        disabled: check?.result === 'faulty' && !checking,
        run: solve,
      })}
      ${solved ? shares.map(button) : nothing}
    </div>
  </section>`;
}

function standing(check: DraftCheck, { solution }: Draft): [headline: string, detail: string] {
  switch (check.result) {
    case 'faulty':
      return ['Not playable yet.', check.reason];
    case 'winsUntouched':
      return ['Doing nothing wins.', 'Make the goals harder, or change the field, before you share it.'];
    case 'unsolved':
      return ['Not solved yet.', 'Win it to set par and share it.'];
    case 'spoiled':
      return ['Your solution no longer wins.', check.reason];
    case 'solved':
      return ['Ready to share.', `Par is ${counted(solution.length, 'edit')}, from your solution.`];
  }
}

export function shareDraft(field: FieldEditor): void {
  giveLink('puzzle', async (closed) => {
    const { puzzle, ...scenario } = await solvedFile(field);
    return {
      fragment: await fileJob(
        'Writing the link',
        (files) => files.writeLink({ scenario }, undefined, puzzle),
        closed,
      ),
      about: 'Opens your puzzle, ready to play.',
      saveFile: () => saveFile(field),
    };
  });
}

/** The only way from a draft to a file or a link, and it waits for the check of the very draft that it returns. */
async function solvedFile(field: FieldEditor): Promise<ReturnType<typeof fileOf>> {
  await field.caughtUp();
  const { draft, check } = await field.open.checked();
  if (check?.result !== 'solved') throw new InputError(UNSOLVED);
  return fileOf(draft);
}

async function saveFile(field: FieldEditor): Promise<void> {
  const file = await solvedFile(field);
  savePuzzleFile(file);
}
