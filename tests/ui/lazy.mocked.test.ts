import { expect, test, vi } from 'vitest';
import { until } from '../../src/signals.ts';
import { lazy, lazyDialog } from '../../src/ui/widgets/lazy.ts';
import { notifyOfError } from '../../src/ui/widgets/notices.ts';

vi.mock('../../src/ui/widgets/notices.ts', () => ({ notifyOfError: vi.fn() }));

test('a part is loaded once, by its first use, and gets every action in order', async () => {
  const load = vi.fn(async (): Promise<number[]> => []);
  const part = lazy(load);
  expect([part.loaded, load.mock.calls.length]).toEqual([undefined, 0]);
  for (const press of [1, 2]) part.use((presses) => presses.push(press));
  await until(() => part.loaded);
  await vi.waitFor(() => expect(part.loaded).toEqual([1, 2]));
  expect(load).toHaveBeenCalledOnce();
});

test('a failure to load is told, and the next use tries again', async () => {
  const offline = new Error('Offline.');
  const part = lazy(vi.fn(async () => 'here').mockRejectedValueOnce(offline));
  part.use();
  await vi.waitFor(() => expect(notifyOfError).toHaveBeenCalledWith(offline));
  part.use();
  expect(await until(() => part.loaded)).toBe('here');
});

test('a dialog opens once for the presses made while it loads, and not after the page was left', async () => {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const opened: string[] = [];
  const dialog = () =>
    lazyDialog(
      async () => null,
      (_, press: string) => opened.push(press),
    );
  const [left, wanted] = [dialog(), dialog()];
  left('before Back');
  page.dispatchEvent(new Event('hashchange'));
  for (const press of ['first', 'second']) wanted(press);
  await vi.waitFor(() => expect(opened).toEqual(['second']));
  left('after Back');
  await vi.waitFor(() => expect(opened).toEqual(['second', 'after Back']));
});
