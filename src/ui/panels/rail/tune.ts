import type { Edit } from '../../../../systems/index.ts';
import type { Store } from '../../store.ts';

/** Changes the rules or the edges. */
export function tune(store: Store, edit: Edit, label: string, gesture?: number): void {
  store.send({ type: 'edit', edit, label, gesture });
}
