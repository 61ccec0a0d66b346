/** Saving the marked rectangle as a stamp, and handing such stamps to the palette. */
import { html, render } from 'lit-html';
import { BookmarkPlus } from 'lucide';
import { stampOfCells, type Stamp } from '../../session/stamp.ts';
import { checkStampSize, STAMP_LIMITS, type OwnStamp } from '../../storage/stamp-store.ts';
import { rulesText } from '../../text/composition.ts';
import { counted } from '../../text/names.ts';
import { stampPreview } from '../stage/panels.ts';
import type { StageView } from '../stage/stage-view.ts';
import type { StageState } from '../stage/state.ts';
import { openDialog } from '../widgets/dialog.ts';
import { notify, notifyOfError } from '../widgets/notices.ts';
import { stampStore } from '../browser-storage.ts';

const NOTICE = 'stamp';

export function offerOwnStamps(stage: StageView): void {
  stage.addAreaAction({
    label: 'Save as a stamp',
    icon: BookmarkPlus,
    run: () => saveStamp(stage),
  });
  // Read afresh each time, since another tab or an import may have changed them. Autosave reports storage that fails.
  stage.state.panel.listen((panel) => {
    if (panel === 'stamps') showOwnStamps(stage.state).catch(() => undefined);
  });
}

async function showOwnStamps(state: StageState): Promise<void> {
  const { stamps } = await stampStore.list();
  const change = (work: Promise<void>): void =>
    void work.then(() => showOwnStamps(state)).catch((error) => notifyOfError(error, NOTICE));
  const remove = async (stamp: OwnStamp): Promise<void> => {
    await stampStore.delete(stamp);
    const action = { label: 'Bring it back', run: () => change(stampStore.add(stamp)) };
    notify(`Deleted the stamp "${stamp.name}".`, { action });
  };
  state.ownStamps.set(stamps.map((stamp) => ({ ...stampOf(stamp), remove: () => change(remove(stamp)) })));
}

/** Asks for a name, then keeps the rectangle as it stood at the press, and takes it in hand. */
function saveStamp(stage: StageView): void {
  const { store } = stage;
  const askName = async (): Promise<void> => {
    const area = store.area.get();
    if (!area) return;
    const { rules } = store.asked;
    const found = await store.ask((host) => host.organismsIn(area));
    checkStampSize(found.length);
    const { organisms } = stampOfCells([], found);
    const { body, close } = openDialog('Save as a stamp');
    const save = async (): Promise<void> => {
      const stamp = { name: nameBox.value.trim(), rules, organisms };
      await stampStore.add(stamp);
      close();
      stage.holdStamp(stampOf(stamp));
      notify(`Saved "${stamp.name}" under Stamp.`, { key: NOTICE });
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      save().catch((error) => notifyOfError(error, NOTICE));
    };
    render(
      html`<form class="stack" @submit=${submit}>
        <div class="stage-stamp large">${stampPreview(stampOfCells([], organisms))}</div>
        <p class="help">
          ${counted(organisms.length, 'organism')} with compasses and clocks, for ${rulesText({ rules })}. It
          stays in this browser and is part of Export everything.
        </p>
        <div class="row stamp-name">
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

function stampOf({ name, rules, organisms }: OwnStamp): Stamp {
  return { ...stampOfCells([], organisms), name, rules };
}
