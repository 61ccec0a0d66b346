import './ui/widgets/styles/base.css';
import './ui/widgets/styles/controls.css';
import './ui/widgets/styles/shell.css';

import { BookOpen, LayoutGrid, Share2 } from 'lucide';
import { scenarioOfPreset } from './formats/preset.ts';
import { createAtlasPage } from './ui/pages/atlas/atlas-page.ts';
import { offerIdentify } from './ui/pages/atlas/identify.ts';
import { openCollection } from './ui/panels/collection/collection.ts';
import { FIRST_SCREEN } from './ui/panels/collection/presets.ts';
import { createApp } from './ui/pages/create-app.ts';
import { findFirstRun } from './ui/panels/runs/first-run.ts';
import { startKeeping } from './ui/panels/runs/keep.ts';
import { createLearnPage } from './ui/pages/learn/learn-page.ts';
import { createTourOffer } from './ui/pages/learn/offer.ts';
import { openRules } from './ui/panels/rules-dialog.ts';
import { createSandboxPage } from './ui/pages/sandbox/sandbox-page.ts';
import { acceptDropAndPaste } from './ui/panels/share/open.ts';
import { openShare } from './ui/panels/share/share.ts';
import { Shell } from './ui/pages/shell.ts';
import { ignoreSecondClicks } from './ui/widgets/double-click.ts';

ignoreSecondClicks();
const first = await findFirstRun();
const { recording, view = {} } = first.document ?? {
  recording: { scenario: scenarioOfPreset(FIRST_SCREEN) },
  view: FIRST_SCREEN.view,
};
const app = createApp(recording, view, (page) => shell.goTo(page));

const shell: Shell = new Shell(
  [
    {
      name: 'sandbox',
      label: 'Sandbox',
      create: () => createSandboxPage(app, { offer: createTourOffer(app), questions: [offerIdentify(app)] }),
    },
    { name: 'learn', label: 'Learn', create: () => createLearnPage(app) },
    { name: 'atlas', label: 'Atlas', create: () => createAtlasPage(app) },
  ],
  [
    { label: 'Collection', icon: LayoutGrid, run: () => openCollection(app) },
    { label: 'Rules', icon: BookOpen, run: openRules },
    {
      label: 'Share',
      icon: Share2,
      run: () => (shell.shown?.share ? shell.shown.share() : openShare(app, autosave)),
    },
  ],
);
shell.start();
const autosave = startKeeping(app, first);
acceptDropAndPaste(app);
