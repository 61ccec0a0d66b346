/** Keeps a player's styles and its host page's apart. */
import '../../widgets/styles/base.css';
import '../../widgets/styles/controls.css';
import '../../widgets/styles/layout.css';

import font from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?inline';
import type { Stop } from '../../../signals.ts';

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

let shared: { readonly sheet: CSSStyleSheet; readonly face: FontFace } | undefined;
const hosts = new Set<Element>();

/** Adds an element to `parent`, with `content` in its shadow root. The last to be taken away takes the font along. */
export function enclose(parent: Element, content: HTMLElement): Stop {
  const { sheet, face } = (shared ??= { sheet: styleSheet(), face: fontFace() });
  const host = document.createElement('shared-fever-player');
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.append(content);
  document.fonts.add(face);
  hosts.add(parent.appendChild(host));
  return () => {
    host.remove();
    hosts.delete(host);
    if (hosts.size === 0) document.fonts.delete(face);
  };
}

function styleSheet(): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES + SHIELD);
  return sheet;
}

function fontFace(): FontFace {
  const bytes = Uint8Array.from(atob(font.split(',')[1]), (letter) => letter.charCodeAt(0));
  return new FontFace(FAMILY, bytes, { weight: '300 900' });
}
