import type { BrowserContext } from '@playwright/test';

/** Holds back what workers and other tabs say, in its order, as a busy machine would. */
export async function delayMessages(context: BrowserContext, milliseconds: number) {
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
