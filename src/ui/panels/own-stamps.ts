/** Saving the marked rectangle as a stamp, and handing such stamps to the palette. */
import { html, render } from 'lit-html';
import { BookmarkPlus } from 'lucide';
import { writtenComposition } from '../../formats/scenario.ts';
import { stampOfCells, type Stamp } from '../../session/stamp.ts';
import { checkStampSize, STAMP, STAMP_LIMITS, type OwnStamp } from '../../storage/kinds/stamp.ts';
import { rulesText } from '../../text/composition.ts';
import { counted } from '../../text/names.ts';
import { stampPreview } from '../stage/tools/stamp-palette.ts';
import type { StageView } from '../stage/stage-view.ts';
import type { StageState } from '../stage/state.ts';
import { openDialog } from '../widgets/dialog.ts';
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
  const { panel } = stage.state;
  for (const store of [panel, documents.changes])
    store.listen(() => panel.value?.name === 'Stamps' && showOwnStamps(stage.state));
}

function showOwnStamps(state: StageState): void {
  const byName = documents.list(STAMP).sort((a, b) => a.value.name.localeCompare(b.value.name));
  state.ownStamps.set(
    byName.map((doc) => ({
      ...stampOf(doc.value),
      remove: () => deleteWithNotice(doc, `the stamp "${doc.value.name}"`),
    })),
  );
}

/** Asks for a name, then keeps the rectangle as it stood at the press, and takes it in hand. */
function saveStamp(stage: StageView): void {
  const { store } = stage;
  const askName = async (): Promise<void> => {
    const area = store.area.get();
    if (!area) return;
    const composition = writtenComposition(store.asked);
    const found = await store.ask((host) => host.organismsIn(area));
    checkStampSize(found.length);
    const { organisms } = stampOfCells([], found);
    const { body, close } = openDialog('Save as a stamp', () => null);
    const save = (): void => {
      const stamp = { name: nameBox.value.trim(), ...composition, organisms };
      documents.save(STAMP, stamp, { base: documents.twinOf(STAMP, stamp) });
      close();
      stage.holdStamp(stampOf(stamp));
      notify(`Saved "${stamp.name}" under Stamp.`, { key: NOTICE });
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      try {
        save();
      } catch (error) {
        notifyOfError(error, NOTICE);
      }
    };
    render(
      html`<form class="stack" @submit=${submit}>
        <div class="stage-stamp large">${stampPreview(stampOfCells([], organisms))}</div>
        <p class="help">
          ${counted(organisms.length, 'organism')} with compasses and clocks, for ${rulesText(composition)}.
          It stays in this browser and is part of Export everything.
        </p>
        <div class="row fill-row">
          <input class="field" aria-label="Name" placeholder="Name" required maxlength=${STAMP_LIMITS.name} />
          <button class="button primary">Save</button>
        </div>
      </form>`,
      body,
    );
    const nameBox = body.querySelector('input') as HTMLInputElement;
    nameBox.focus();
  };
  store.pausePlay();
  store.whenKnown(() => void askName().catch((error) => notifyOfError(error, NOTICE)));
}

export function stampOf({ organisms, ...rest }: OwnStamp): Stamp {
  return { ...stampOfCells([], organisms), ...rest };
}
