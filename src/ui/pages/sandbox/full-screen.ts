import { Maximize2, Minimize2 } from 'lucide';
import { signal } from '../../../signals.ts';
import type { ButtonOptions } from '../../widgets/controls.ts';

/** Whether the field has the window to itself. */
export const fullScreen = signal(false);

// A browser that will not give the screen, as on an iPhone, still gives the window.
fullScreen.subscribe((full) => {
  if (full && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
});
document.addEventListener('fullscreenchange', () => (fullScreen.value = document.fullscreenElement !== null));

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
