/** Keeps a player's styles and its host page's apart. */
import '../../widgets/styles/base.css';
import '../../widgets/styles/controls.css';
import '../../widgets/styles/layout.css';

import font from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline';

/** The build writes every sheet that the player imports here: see `shadowStyles` in vite.config.ts. */
const STYLES = 'BUNDLED_STYLES';
/** A font belongs to the whole document, so this one has a name that no host uses. */
const FAMILY = 'Shared Fever Figtree';

/** Undoes all that a host can hand down: inherited properties, its size of `rem`, and variables of the same names. */
const SHIELD = `
  :host { all: initial !important; display: block !important; height: 100% !important; direction: ltr !important }
  :host > .player-room {
    --font: '${FAMILY}', system-ui, sans-serif;
    --small: 13px; --body: 14px; --lead: 17px; --title: 24px; --icon: initial;
    border-radius: var(--radius);
  }`;

let sheet: CSSStyleSheet | undefined;

/** An element with `content` in its shadow root. */
export function enclose(content: HTMLElement): HTMLElement {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES + SHIELD);
    const bytes = Uint8Array.from(atob(font.split(',')[1]), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(FAMILY, bytes, { weight: '300 900' }));
  }
  const host = document.createElement('shared-fever-player');
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
  return host;
}
