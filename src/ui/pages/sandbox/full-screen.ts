import { Maximize2, Minimize2 } from 'lucide';
import { signal } from '../../../signals.ts';
import type { ButtonOptions } from '../../widgets/controls.ts';

/** Whether the field has the window to itself. */
export const fullScreen = signal(false);

/** Tells our own leaving from the player's `Esc`, which only the browser hears. */
let isLeaving = false;

/** A browser that will not give the screen, as on an iPhone, still gives the window. */
function askBrowser(): void {
  const hasScreen = document.fullscreenElement !== null;
  if (!document.fullscreenEnabled || isLeaving || hasScreen === fullScreen.peek()) return;
  isLeaving = hasScreen;
  (hasScreen ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => (isLeaving = false),
  );
}

fullScreen.subscribe(askBrowser);
document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement && !isLeaving) fullScreen.value = false;
  isLeaving = false;
  // The player may have changed their mind before the browser answered.
  askBrowser();
});

export function fullScreenButton(): ButtonOptions {
  const full = fullScreen.value;
  const label = full ? 'Leave full screen' : 'Full screen';
  const icon = full ? Minimize2 : Maximize2;
  return {
    label,
    icon,
    hint: `${label} (W)`,
    look: 'quiet icon-only',
    run: () => (fullScreen.value = !full),
  };
}
