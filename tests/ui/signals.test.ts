import { describe, expect, test, vi } from 'vitest';
import { afterRedraw, onChange, signal, together, until, watch, watchInTurn } from '../../src/signals.ts';

const settled = () => new Promise((resolve) => setImmediate(resolve));

describe('watch', () => {
  test('runs at once, and once more after an action that changed several things', async () => {
    const [a, b, seen] = [signal(1), signal(10), []];
    watch(() => seen.push(a.value + b.value));
    a.value = 2;
    b.value = 20;
    expect(seen).toEqual([11]);
    await settled();
    expect(seen).toEqual([11, 22]);
  });

  test('follows only what its latest run read', async () => {
    const [isOpen, inside] = [signal(true), signal(0)];
    const run = vi.fn(() => isOpen.value && inside.value);
    watch(run);
    isOpen.value = false;
    await settled();
    inside.value++;
    await settled();
    expect(run).toHaveBeenCalledTimes(2);
  });

  test('once stopped, drops a run that was due and lets go of its signals', async () => {
    const unwatched = vi.fn();
    const count = signal(0, { unwatched });
    const run = vi.fn(() => count.value);
    together(watch(run), watch(run))();
    expect(unwatched).toHaveBeenCalledTimes(1);

    const stop = watch(run);
    count.value++;
    stop();
    await settled();
    expect(run).toHaveBeenCalledTimes(3);
  });

  test('reports a run that throws, and runs again at the next change', async () => {
    const report = vi.spyOn(Promise, 'reject').mockReturnValue(undefined);
    const [text, seen] = [signal('{'), []];
    watch(() => seen.push(JSON.parse(text.value)));
    expect(report).toHaveBeenCalledExactlyOnceWith(expect.any(SyntaxError));
    report.mockRestore();
    text.value = '7';
    await settled();
    expect(seen).toEqual([7]);
  });
});

test('watchInTurn waits for slow work, and then does it once for the latest value', async () => {
  const [count, seen] = [signal(0), []];
  let finish;
  const work = new Promise((resolve) => (finish = resolve));
  watchInTurn(() => (seen.push(count.value), work));
  for (const value of [1, 2, 3]) {
    count.value = value;
    await settled();
  }
  expect(seen).toEqual([0]);
  finish();
  await settled();
  expect(seen).toEqual([0, 3]);
});

test('onChange tells of a new value and the one before, and ignores what its reaction reads', async () => {
  const [count, other] = [signal(1), signal(0)];
  const read = vi.fn(() => count.value > 2);
  const react = vi.fn(() => other.value);
  onChange(read, react);
  for (const next of [count, count, other]) {
    next.value++;
    await settled();
  }
  expect(react).toHaveBeenCalledExactlyOnceWith(true, false);
  expect(read).toHaveBeenCalledTimes(3);
});

test('until gives the first truthy value, and then lets go', async () => {
  const unwatched = vi.fn();
  const name = signal('', { unwatched });
  const named = until(() => name.value);
  name.value = 'rafts';
  expect(await named).toBe('rafts');
  unwatched.mockClear();
  expect(await until(() => name.value)).toBe('rafts');
  expect(unwatched).toHaveBeenCalledTimes(1);
});

test('afterRedraw comes after the views, even those made due later in the action', async () => {
  const [count, order] = [signal(0), []];
  watch(() => order.push(`view ${count.value}`));
  afterRedraw(() => order.push('focus'));
  count.value++;
  await settled();
  expect(order).toEqual(['view 0', 'view 1', 'focus']);
});
