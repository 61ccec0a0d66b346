/** Saving the marked rectangle as a stamp, and handing such stamps to the palette. */
import { html, type TemplateResult } from 'lit-html';
import { BookmarkPlus } from 'lucide';
import { writtenComposition } from '../../formats/scenario.ts';
import { stampOfCells, type Stamp } from '../../session/stamp.ts';
import { computed, signal } from '../../signals.ts';
import { checkStampSize, STAMP, STAMP_LIMITS, type OwnStamp } from '../../storage/kinds/stamp.ts';
import { rulesText } from '../../text/composition.ts';
import { counted } from '../../text/names.ts';
import { stampPreview } from '../stage/tools/stamp-palette.ts';
import type { StageView } from '../stage/stage-view.ts';
import { openDialog } from '../widgets/dialog.ts';
import { boundTo, textBox } from '../widgets/inputs.ts';
import { notify, notifyOfError } from '../widgets/notices.ts';
import { documents } from '../browser-storage.ts';
import { deleteWithNotice } from './runs/keeping.ts';

const NOTICE = 'stamp';

export function offerOwnStamps(stage: StageView): void {
  stage.addAreaAction({
    label: 'Save as a stamp',
    icon: BookmarkPlus,
    run: () => saveStamp(stage),
  });
  stage.state.ownStamps = ownStamps;
}

const ownStamps = computed(() =>
  documents
    .list(STAMP)
    .sort((a, b) => a.value.name.localeCompare(b.value.name))
    .map((doc) => ({
      ...stampOf(doc.value),
      remove: () => deleteWithNotice(doc, `the stamp "${doc.value.name}"`),
    })),
);

/** Keeps the marked rectangle as it stands at the press. */
function saveStamp(stage: StageView): void {
  const { store } = stage;
  const readArea = async (): Promise<void> => {
    const area = store.area.value;
    if (!area) return;
    const composition = writtenComposition(store.asked);
    const found = await store.ask((host) => host.organismsIn(area));
    checkStampSize(found.length);
    askName(stage, { ...composition, organisms: stampOfCells([], found).organisms });
  };
  store.pausePlay();
  store.whenKnown(() => void readArea().catch((error) => notifyOfError(error, NOTICE)));
}

/** Saves the stamp under the name that is given, and takes it in hand. */
function askName(stage: StageView, unnamed: Omit<OwnStamp, 'name'>): void {
  const name = signal('');
  const preview = stampPreview(stampOfCells([], unnamed.organisms));
  const save = (event: Event): void => {
    event.preventDefault();
    const stamp = { name: name.value.trim(), ...unnamed };
    if (!keepStamp(stamp)) return;
    close();
    stage.holdStamp(stampOf(stamp));
  };
  const form = (): TemplateResult =>
    html`<form class="stack" @submit=${save}>
      <div class="stage-stamp large">${preview}</div>
      <p class="help">
        ${counted(unnamed.organisms.length, 'organism')} with compasses and clocks, for ${rulesText(unnamed)}.
        It stays in this browser and is part of Export everything.
      </p>
      <div class="row fill-row">
        ${textBox({ label: 'Name', look: 'bare', placeholder: 'Name', required: true, longest: STAMP_LIMITS.name, ...boundTo(name) })}
        <button class="button primary">Save</button>
      </div>
    </form>`;
  const { close } = openDialog('Save as a stamp', form);
  document.querySelector<HTMLElement>('dialog:last-of-type input')?.focus();
}

/** Returns whether it was saved. A notice says so, or why not. */
export function keepStamp(stamp: OwnStamp): boolean {
  try {
    checkStampSize(stamp.organisms.length);
    documents.save(STAMP, stamp, { base: documents.twinOf(STAMP, stamp) });
  } catch (error) {
    notifyOfError(error, NOTICE);
    return false;
  }
  notify(`Saved "${stamp.name}" under Stamp.`, { key: NOTICE });
  return true;
}

export function stampOf({ organisms, ...rest }: OwnStamp): Stamp {
  return { ...stampOfCells([], organisms), ...rest };
}
