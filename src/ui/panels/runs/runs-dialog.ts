import type { App } from '../app.ts';
import { openDialog } from '../../widgets/dialog.ts';
import type { Autosave } from './autosave.ts';
import { createRunList } from './run-list.ts';

export function openRuns(app: App, autosave: Autosave): void {
  openDialog('Earlier runs').body.append(createRunList(app, autosave));
}
