import { BookOpen, FolderOpen, LayoutGrid, Share2 } from 'lucide';
import { offerIdentify } from './ui/pages/atlas/identify.ts';
import { openCollection } from './ui/panels/collection/collection.ts';
import { createApp } from './ui/pages/create-app.ts';
import { findFirstRun, openRuns, startStoring } from './ui/panels/runs/start.ts';
import { createTourOffer } from './ui/pages/learn/offer.ts';
import { createSandboxPage } from './ui/pages/sandbox/sandbox-page.ts';
import { acceptDropAndPaste } from './ui/panels/runs/open.ts';
import { offerSystems } from './ui/panels/systems/offer.ts';
import { ignoreSecondClicks } from './ui/widgets/double-click.ts';
import { lazyDialog } from './ui/widgets/lazy.ts';
import { keepForOffline } from './ui/pages/offline.ts';
import { shareRun } from './ui/pages/sandbox/share-run.ts';
import { startShell } from './ui/pages/shell.ts';

/** A function, since an `await` at the top of a module makes the bundler cut the first screen into many files. */
export async function startGame(): Promise<void> {
  ignoreSecondClicks();
  const first = await findFirstRun();
  const app = createApp(first.document);
  const autosave = startStoring(app, first);
  const systems = offerSystems(app);
  const sandboxExtras = {
    offer: createTourOffer(),
    questions: [offerIdentify(app), systems.action],
    systems,
    paste: () => openRuns(app, autosave),
  };

  const rules = lazyDialog(
    () => import('./ui/panels/rules-dialog.ts'),
    ({ openRules }) => openRules(app.store.asked),
  );
  const share = (): void => shareRun(app);

  acceptDropAndPaste(app);
  keepForOffline();
  startShell(
    [
      { name: 'sandbox', label: 'Sandbox', load: async () => () => createSandboxPage(app, sandboxExtras) },
      {
        name: 'learn',
        label: 'Learn',
        async load() {
          const { createLearnPage } = await import('./ui/pages/learn/learn-page.ts');
          return () => createLearnPage(app, () => import('./ui/pages/maker/maker.ts'));
        },
      },
      {
        name: 'atlas',
        label: 'Atlas',
        async load() {
          const { createAtlasPage } = await import('./ui/pages/atlas/atlas-page.ts');
          return () => createAtlasPage(app);
        },
      },
    ],
    (page) => [
      { label: 'Collection', icon: LayoutGrid, run: () => openCollection(app) },
      { label: 'My runs', icon: FolderOpen, run: () => openRuns(app, autosave) },
      { label: 'Rules', icon: BookOpen, run: rules },
      { label: 'Share', icon: Share2, run: () => (page?.share ? page.share() : share()) },
    ],
  );
}
