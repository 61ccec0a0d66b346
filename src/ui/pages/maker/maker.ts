import { DRAFT } from '../../../storage/kinds/learn.ts';
import { documents } from '../../browser-storage.ts';
import { notify } from '../../widgets/notices.ts';
import type { Learn } from '../learn/learn.ts';
import { goTo } from '../route.ts';
import { Editor } from './editor.ts';
import { editDraft } from '../learn/drafts.ts';
import './maker.css';
import { createFieldChooser } from './field-chooser.ts';

let editor: Editor | undefined;

/** Shows a place whose first part is `make`. */
export function showMaker(learn: Learn, place: string): void {
  const [, id, ...rest] = place.split('/');
  if (!id) return learn.show(createFieldChooser(learn));
  // The draft may have changed since an attempt at it, so a return to that address leads to the editor.
  if (rest.length > 0) return editDraft(id, 'replace');
  const stored = documents.get(DRAFT, id);
  if (stored) return (editor ??= new Editor(learn, stored)).edit(stored);
  notify('That draft is not in this browser. To send someone a puzzle, press Share in its editor.');
  goTo('learn', '', 'replace');
}
