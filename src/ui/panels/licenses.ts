import { html } from 'lit-html';

/** The build writes the notices here: see `licenses` in vite.config.ts. */
const NOTICES = import.meta.env.DEV ? 'They are listed in the built game.' : 'BUNDLED_LICENSES';

export const LICENSES = html`<div class="stack">
  <p>
    Shared Fever includes these libraries and this font, unmodified. Each entry says where to get its source.
  </p>
  <pre class="help" style="white-space: pre-wrap; overflow-wrap: anywhere">${NOTICES}</pre>
</div>`;
