/** Guards against the browser clearing its storage: asking it not to, and one file with everything. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, ShieldCheck, Upload } from 'lucide';
import { atom, onMount } from 'nanostores';
import { exportBackup, importBackup, type Count } from '../../../storage/backup.ts';
import { counted } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { chooseFile, download } from '../../widgets/download.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { draftStore, learnStore, runStore, stampStore } from '../../browser-storage.ts';

const STORES = { runs: runStore, learn: learnStore, drafts: draftStore, stamps: stampStore };
const RISK = 'may clear all this when short of room, and Safari does after seven days without a visit.';
const PERSISTENCE = {
  unasked: `A browser ${RISK}`,
  refused: `This browser would not promise to keep your runs, so export them. It ${RISK}`,
  granted: 'This browser has agreed not to clear your runs by itself. A file is still safer.',
};

export const persistence = atom<keyof typeof PERSISTENCE>('unasked');

// A page served over plain HTTP has no `navigator.storage`.
onMount(
  persistence,
  () => void navigator.storage?.persisted().then((yes) => yes && persistence.set('granted')),
);

/** Firefox puts the question to the player, so it is asked only when they have just chosen to keep something. */
export async function askToPersist(): Promise<void> {
  if (persistence.get() !== 'unasked') return;
  persistence.set((await navigator.storage?.persist().catch(() => false)) ? 'granted' : 'refused');
}

export function backupSection(onImport: () => void): TemplateResult {
  const ask = button({
    label: 'Ask to keep my runs',
    icon: ShieldCheck,
    run: () => void askToPersist(),
  });
  const save = (): void => void exportEverything().catch((error) => notifyOfError(error, 'open'));
  const load = (file: File): void =>
    void importEverything(file)
      .finally(onImport)
      .catch((error) => notifyOfError(error, 'open'));
  return html`<section class="stack">
    <h3>Backup</h3>
    <p class="help" role="status">${PERSISTENCE[persistence.get()]}</p>
    <div class="row">
      ${button({ label: 'Export everything', icon: Download, run: save })}
      ${button({ label: 'Import', icon: Upload, run: () => chooseFile(load) })}
      ${persistence.get() === 'unasked' ? ask : nothing}
    </div>
  </section>`;
}

async function exportEverything(): Promise<void> {
  const { text, ...count } = await exportBackup(STORES);
  download('shared-fever-backup.json', new Blob([text], { type: 'application/json' }));
  report('Exported', 'run', count);
}

export async function importEverything(file: Blob): Promise<void> {
  report('Imported', 'new run', await importBackup(STORES, await file.text()));
  void askToPersist();
}

function report(done: string, noun: string, { runs, drafts, stamps, unreadable }: Count): void {
  const also = (count: number, what: string): string => (count > 0 ? `, ${counted(count, what)}` : '');
  const more = also(drafts, 'puzzle draft') + also(stamps, 'stamp');
  const rest = unreadable > 0 ? ` Left out ${unreadable} that could not be read.` : '';
  notify(`${done} ${counted(runs, noun)}${more}, and the progress in Learn.${rest}`, {
    key: 'open',
  });
}
