/** Ties the documents to the life of the page, and tells the player what storage does with them, on every page. */
import { onChange } from '../../../signals.ts';
import type { Doc } from '../../../storage/document.ts';
import { KINDS } from '../../../storage/kinds/index.ts';
import type { Trouble } from '../../../storage/outbox.ts';
import { SPARE_PREFIX } from '../../../storage/spares.ts';
import { takeStock } from '../../../storage/upgrade/upgrade.ts';
import { documents } from '../../browser-storage.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { exportEverything } from './backup.ts';

export function keepDocuments(showAll: () => void): void {
  window.addEventListener('pagehide', () => documents.flushNow());
  window.addEventListener('beforeunload', (event) => documents.flushNow() || event.preventDefault());
  document.addEventListener('visibilitychange', () => document.hidden && documents.flushNow());
  window.addEventListener('focus', () => void takeStock(documents));
  window.addEventListener('storage', ({ key }) => key?.startsWith(SPARE_PREFIX) && documents.takeSpares());

  const { trouble, conflict } = documents.outbox;
  // The notice comes again for each further document, since it may have been dismissed.
  onChange(() => trouble.value, tellOfTrouble);
  tellOfTrouble(trouble.value, null);
  onChange(
    () => conflict.value,
    (last) => {
      if (!last) return;
      const noun = KINDS.find(({ name }) => name === last.kind)?.noun ?? 'work';
      const message = last.wasDeletion
        ? `The ${noun} was not deleted, because another tab had just changed it.`
        : `The same ${noun} was changed in two places. Both versions are kept.`;
      notify(message, { key: 'conflict', lasts: true, action: { label: 'Show them', run: showAll } });
    },
  );
}

function tellOfTrouble(now: Trouble | null, before: Trouble | null): void {
  const action = { label: 'Export everything', run: exportEverything };
  if (now)
    notify(`Your work is not being kept, because ${now.cause}.`, { key: 'storage', tone: 'error', action });
  else if (before) notify('Your work is being kept again.', { key: 'storage' });
}

/** `what` finishes "Deleted …". */
export function deleteWithNotice(doc: Doc, what: string): void {
  documents
    .delete(doc)
    .then((run) => notify(`Deleted ${what}.`, { action: { label: 'Bring it back', run } }))
    .catch(notifyOfError);
}
