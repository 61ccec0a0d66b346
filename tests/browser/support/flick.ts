import type { Page } from '@playwright/test';

/** A touch stroke with times of its own, so that it is a flick on any machine. */
export async function flick(page: Page, [first, ...rest]: readonly { x: number; y: number }[]) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 - 0.07;
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: (typeof first)[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.016) });
  await send('touchStart', first);
  for (const point of rest) await send('touchMove', point);
  await send('touchEnd');
}
