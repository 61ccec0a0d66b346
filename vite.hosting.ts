/** What only the hosted game has: a picture for link previews, a manifest with icons, and a service worker. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { HtmlTagDescriptor, Plugin } from 'vite';

const BACKGROUND = '#0b1014';
const WORKER = 'service-worker.js';
const MANIFEST = 'manifest.webmanifest';
const PREVIEW = 'preview.png';

const ICONS = [192, 512].flatMap((side) =>
  (['any', 'maskable'] as const).map((purpose) => ({ src: `icons/${purpose}-${side}.png`, side, purpose })),
);

/** Every address is relative, so that it holds in any folder. */
const manifest = {
  name: 'Shared Fever',
  start_url: '.',
  scope: '.',
  display: 'standalone',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: ICONS.map(({ src, side, purpose }) => ({
    src,
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  })),
};

let rasterizer: Promise<void> | undefined;

/** A system cuts a maskable icon to its own shape, and spares only a circle four fifths as wide. */
async function drawIcon({ side, purpose }: (typeof ICONS)[number]): Promise<Uint8Array> {
  const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  await (rasterizer ??= initWasm(readFileSync(wasm)));
  const [margin, radius] = purpose === 'maskable' ? [23, 0] : [16, 22];
  const place = `x="${margin}" y="${margin + 2}" width="${100 - 2 * margin}" height="${100 - 2 * margin}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="${side}" height="${side}">
    <rect width="100" height="100" rx="${radius}" fill="${BACKGROUND}"/>
    ${readFileSync('assets/logo.svg', 'utf8').replace('<svg', `<svg ${place}`)}
  </svg>`;
  return new Resvg(svg).render().asPng();
}

/** Crawlers run no script, and many take only a full address, which only whoever hosts the game can know. */
export function previewAddress(site: string | undefined): string {
  if (!site) return PREVIEW;
  if (!/^https?:\/\//.test(site) || !URL.canParse(site))
    throw new Error(
      `SHARED_FEVER_URL is "${site}". Give the game's address, such as https://example.org/fever/.`,
    );
  const { origin, pathname } = new URL(site);
  return `${origin}${pathname.replace(/\/?(index\.html)?$/, '')}/${PREVIEW}`;
}

function headTags(): HtmlTagDescriptor[] {
  const tags: [string, Record<string, string>][] = [
    ['meta', { property: 'og:image', content: previewAddress(process.env.SHARED_FEVER_URL) }],
    [
      'meta',
      { property: 'og:image:alt', content: 'Shapes that have caught the fever sail over a dark field' },
    ],
    ['meta', { name: 'twitter:card', content: 'summary_large_image' }],
    ['meta', { name: 'theme-color', content: BACKGROUND }],
    ['link', { rel: 'manifest', href: MANIFEST }],
    ['link', { rel: 'apple-touch-icon', href: 'icons/maskable-192.png' }],
  ];
  return tags.map(([tag, attrs]) => ({ tag, attrs, injectTo: 'head' }));
}

export const hosting = (): Plugin => ({
  name: 'hosting',
  apply: 'build',
  enforce: 'post',
  transformIndexHtml: headTags,
  async buildStart() {
    const emit = (fileName: string, source: string | Uint8Array): string =>
      this.emitFile({ type: 'asset', fileName, source });
    emit(PREVIEW, readFileSync('assets/screenshot.png'));
    emit(MANIFEST, JSON.stringify(manifest));
    for (const icon of ICONS) emit(icon.src, await drawIcon(icon));
    this.emitFile({ type: 'chunk', id: 'src/workers/service-worker.ts', fileName: WORKER });
  },
  // Last of all, when every file has its name.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const worker = bundle[WORKER];
      if (worker.type !== 'chunk' || worker.imports.length > 0)
        throw new Error('The service worker must share no code with the page.');
      const files = Object.values(bundle)
        .filter(({ fileName }) => ![WORKER, PREVIEW].includes(fileName) && !fileName.endsWith('.map'))
        .map((file) => ({
          url: file.fileName,
          // The names in assets/ hold a hash already, and an older release's are looked up by name alone.
          revision:
            file.type === 'asset' && !file.fileName.startsWith('assets/')
              ? createHash('sha256').update(file.source).digest('hex').slice(0, 16)
              : null,
        }));
      worker.code = worker.code.replace('RELEASE_FILES', () => JSON.stringify(files));
    },
  },
});
