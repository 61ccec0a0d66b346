import { html, nothing, type TemplateResult } from 'lit-html';
import type { TaskPool } from './task-pool.ts';

/** A bar while the work lasts, and then its `outcome` in words. */
export function progressView<Task, Result>(
  work: TaskPool<Task, Result> | null,
  label: string,
  outcome: string,
): TemplateResult {
  const working = work?.state === 'working';
  return html`${working ? html`<progress aria-label=${label} max=${work.tasks.length} .value=${work.done}></progress>` : nothing}
    <span class="help" role="status">${working ? '' : outcome}</span>`;
}

/** Results come faster than the screen can show them. */
export function onNextFrame(draw: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      draw();
    });
  };
}
