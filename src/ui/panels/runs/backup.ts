/** Guards against the browser clearing its storage: asking it not to, and one file with everything. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, ShieldCheck, Upload } from 'lucide';
import { signal } from '../../../signals.ts';
import { exportBackup, importBackup, type Backup, type Report } from '../../../storage/backup.ts';
import { SEARCH } from '../../../storage/kinds/atlas.ts';
import { KINDS } from '../../../storage/kinds/index.ts';
import { PROGRESS } from '../../../storage/kinds/learn.ts';
import { counted } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { chooseFile, download } from '../../widgets/download.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { whileWorking } from '../../widgets/progress.ts';
import { documents } from '../../browser-storage.ts';
import { fileJob } from '../file-worker.ts';

const RISK = 'may clear all this when short of room, and Safari does after seven days without a visit.';
const PERSISTENCE = {
  unasked: `A browser ${RISK}`,
  refused: `This browser would not promise to keep your runs, so export them. It ${RISK}`,
  granted: 'This browser has agreed not to clear your runs by itself. A file is still safer.',
};

const persistence = signal<keyof typeof PERSISTENCE>('unasked');

// A page served over plain HTTP has no `navigator.storage`.
void navigator.storage?.persisted().then((yes) => yes && (persistence.value = 'granted'));

/** Firefox puts the question to the player, so it is asked only when they have just chosen to keep something. */
export async function askToPersist(): Promise<void> {
  if (persistence.value !== 'unasked') return;
  persistence.value = (await navigator.storage?.persist().catch(() => false)) ? 'granted' : 'refused';
}

export function backupSection(): TemplateResult {
  const ask = button({
    label: 'Ask to keep my runs',
    icon: ShieldCheck,
    run: () => void askToPersist(),
  });
  const load = (file: File): void =>
    void fileJob('Reading the backup', (files) => files.readBackupFile(file))
      .then(importEverything)
      .catch((error) => notifyOfError(error, 'open'));
  return html`<section class="stack">
    <h3>Backup</h3>
    <p class="help" role="status">${PERSISTENCE[persistence.value]}</p>
    <div class="row">
      ${button({ label: 'Export everything', icon: Download, run: exportEverything })}
      ${button({ label: 'Import', icon: Upload, run: () => chooseFile(load) })}
      ${persistence.value === 'unasked' ? ask : nothing}
    </div>
  </section>`;
}

export function exportEverything(): void {
  const save = async (): Promise<void> => {
    const { file, ...report } = await whileWorking('Exporting everything', () => exportBackup(documents));
    download('shared-fever-backup.json', file);
    const caution = `Whatever was stored earlier may be missing from the file, because ${report.fault}.`;
    tell(`Exported ${contentsOf(report, '') || 'an empty backup'}.`, report, caution);
  };
  save().catch((error) => notifyOfError(error, 'open'));
}

export async function importEverything(backup: Backup): Promise<void> {
  const report = await importBackup(documents, backup);
  const contents = contentsOf(report, 'new ');
  const news = contents ? `Imported ${contents}.` : 'Imported nothing new: all of it is here already.';
  tell(news, report, `Not all of it is stored, because ${report.fault}, so keep the file.`);
  void askToPersist();
}

function contentsOf({ documents: all }: Report, adjective: string): string {
  const parts = KINDS.filter((kind) => kind !== SEARCH).flatMap((kind) => {
    const count = all.filter((one) => one.kind === kind.name).length;
    if (count === 0) return [];
    return kind === PROGRESS ? `the ${kind.noun}` : counted(count, adjective + kind.noun);
  });
  return new Intl.ListFormat('en').format(parts);
}

function tell(news: string, { unreadable, fault }: Report, caution: string): void {
  const parts = [news, unreadable > 0 && `Left out ${unreadable} that could not be read.`, fault && caution];
  notify(parts.filter(Boolean).join(' '), { key: 'open', tone: fault ? 'error' : 'plain' });
}
