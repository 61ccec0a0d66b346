import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/shell.css';

import { BookOpen } from 'lucide';
import { scenarioOfPreset } from './formats/preset.ts';
import { createAtlasPage } from './ui/atlas/atlas-page.ts';
import { offerIdentify } from './ui/atlas/identify.ts';
import { FIRST_SCREEN } from './ui/collection/presets.ts';
import { createApp } from './ui/create-app.ts';
import { createLearnPage } from './ui/learn/learn-page.ts';
import { createTourOffer } from './ui/learn/offer.ts';
import { openRules } from './ui/rules-dialog.ts';
import { createSandboxPage } from './ui/sandbox/sandbox-page.ts';
import { Shell } from './ui/shell.ts';

const app = createApp({ scenario: scenarioOfPreset(FIRST_SCREEN) }, FIRST_SCREEN.view, (page) =>
  shell.goTo(page),
);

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
  [{ label: 'Rules', icon: BookOpen, run: openRules }],
);
shell.start();
