import type { Edit } from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { resize } from '../../restart.ts';
import type { Store } from '../../store.ts';
import { notify, notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import { RUN_NOTICE } from '../app.ts';

/** Where the pattern does not fit, it says so and offers an empty field, which Undo takes back. */
export function changeSize(store: Store, size: number, label: string, changes: readonly Edit[] = []): void {
  const startEmpty = (): void =>
    store.edit([...changes, { open: { size, compassSeed: store.asked.opening.compassSeed } }], label);
  const refuse = (error: unknown): void => {
    if (!(error instanceof InputError)) return notifyOfError(error);
    const action = { label: `Start empty at ${size} × ${size}`, run: startEmpty };
    notify(`${error.message} Nothing was changed.`, { key: RUN_NOTICE, lasts: true, action });
  };
  withdrawNotice(RUN_NOTICE);
  store.whenKnown(() => void resize(store, size, label, changes).catch(refuse));
}
