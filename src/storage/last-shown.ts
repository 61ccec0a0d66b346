/** Which document of a kind a tab was showing, so that a reload brings back that one and not another tab's. */
import type { Doc } from './document.ts';
import type { SyncStore } from './environment.ts';

const PREFIX = 'shared-fever/shown/';

export function noteShown(
  tab: SyncStore,
  { kind, id, revision }: Pick<Doc, 'kind' | 'id' | 'revision'>,
): void {
  tab.set(PREFIX + kind, `${revision} ${id}`);
}

/** By revision first, since a conflict may have given it another id. */
export function lastShown<Shown extends Doc>(tab: SyncStore, among: readonly Shown[]): Shown | undefined {
  const noted = among.length > 0 ? (tab.get(PREFIX + among[0].kind) ?? '') : '';
  return (
    among.find(({ revision }) => noted.startsWith(`${revision} `)) ??
    among.find(({ id }) => noted.endsWith(` ${id}`))
  );
}
