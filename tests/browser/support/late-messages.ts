import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';

/** Holds back the game's scripts, and what workers and other tabs say, in its order, as a busy machine would. */
export async function delayMessages(context: BrowserContext, milliseconds: number) {
  await context.route('**/assets/*.js', (route) => sleep(milliseconds).then(() => route.fallback()));
  await context.addInitScript((delay) => {
    const later = setTimeout.bind(window);
    for (const name of ['Worker', 'BroadcastChannel']) {
      window[name] = class extends window[name] {
        constructor(...options) {
          super(...options);
          this.addEventListener('message', (event) => {
            if (!event.isTrusted) return;
            event.stopImmediatePropagation();
            const late = new MessageEvent('message', { data: event.data, ports: [...event.ports] });
            later(() => this.dispatchEvent(late), delay);
          });
        }
      };
    }
  }, milliseconds);
}

/** No run's worker hears of any command until the function that this gives is called. */
export async function holdCommands(page: Page) {
  const release = await page.evaluateHandle(() => {
    const post = Reflect.get(MessagePort.prototype, 'postMessage');
    const held: (() => void)[] = [];
    MessagePort.prototype.postMessage = function (...message) {
      held.push(() => post.apply(this, message));
    };
    return () => ((MessagePort.prototype.postMessage = post), held.forEach((send) => send()));
  });
  return () => release.evaluate((run) => run());
}
