import doodle from '../../../../assets/presets/doodle.json';
import listings from '../../../../assets/collection.json';
import { compositionOf, editsBetween } from '../../../../systems/index.ts';
import { parsePreset, type Listing, type Preset } from '../../../formats/preset.ts';
import type { StoredView } from '../../../formats/view.ts';
import type { App } from '../app.ts';

const FOLDER = '../../../../assets/presets/';
const FILES = import.meta.glob(['../../../../assets/presets/**/*.json', '!**/doodle.json'], {
  eager: true,
  import: 'default',
});

/** For a file that assets/collection.json does not list. */
const UNLISTED = { order: listings.length, thumbnailAt: 100, view: { speed: 15 } };

export const PRESETS: readonly Preset[] = Object.entries(FILES)
  .map(([path, data]) => parsePreset(data, listingOf(path.slice(FOLDER.length, -'.json'.length))))
  .toSorted((a, b) => a.order - b.order);

export const FIRST_SCREEN = presetCalled('first-screen');
/** An empty field with a button of its own, so the collection leaves it out. */
export const DOODLE = parsePreset(doodle, { ...UNLISTED, id: 'doodle', view: { speed: 10 } });
export const DOODLE_RULES = compositionOf(DOODLE.scenario);
/** What "Lively rules" opens when a run with no drawing to keep has jammed. */
export const LIVELY = presetCalled('rafts');

export function presetCalled(id: string): Preset {
  const preset = PRESETS.find((one) => one.id === id);
  if (!preset) throw new Error(`There is no preset called ${id}.`);
  return preset;
}

/** The group that the collection shows it in: `mods`, `machines`, `finds`, or the empty string for the first. */
export function folderOf({ id }: Preset): string {
  return /^(mods|machines|finds)(?=\/)/.exec(id)?.[0] ?? '';
}

/** Opens the preset whole and plays it. */
export function openPreset(app: App, preset: Preset, { quiet = false } = {}): void {
  // A description may speak of colors, so a preset must not inherit those of the one before it.
  const view: StoredView = { colors: 'state', ...preset.view };
  const options = { label: `opening ${preset.name}`, play: true, view, quiet };
  app.open({ scenario: preset.scenario, other: preset.other }, options);
}

/** Keeps the field, takes the preset's mods and switches too, and pauses as any rule edit does. */
export function applyPresetRules(app: App, { name, scenario }: Preset): void {
  const { store } = app;
  app.goTo('sandbox');
  // An edit that changes nothing would not pause by itself.
  store.pausePlay();
  store.whenKnown(() =>
    store.edit(editsBetween(store.asked, compositionOf(scenario)), `the rules of ${name}`),
  );
}

function listingOf(id: string): Listing<unknown> {
  const order = listings.findIndex((listing) => listing.id === id);
  return order === -1 ? { id, ...UNLISTED } : { ...listings[order], order };
}
