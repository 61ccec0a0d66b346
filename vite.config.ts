import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { hosting } from './vite.hosting.ts';

const target = 'es2023';

/** The folders of the packages in the page and its worker. The font comes in by a stylesheet, unseen. */
const bundledPackages = new Set([join(import.meta.dirname, 'node_modules/@fontsource-variable/figtree')]);

/** Puts the notices that the bundled packages require in place of `BUNDLED_LICENSES`. Workers are bundled first. */
const licenses = (): Plugin => ({
  name: 'licenses',
  renderChunk(code, _chunk, _options, { chunks }) {
    for (const id of Object.values(chunks).flatMap(({ moduleIds }) => moduleIds)) {
      const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'));
      if (folder) bundledPackages.add(folder[0]);
    }
    if (!code.includes('BUNDLED_LICENSES')) return null;
    return code.replace(/(["'`])BUNDLED_LICENSES\1/, () => JSON.stringify(allNotices()));
  },
});

function allNotices(): string {
  return [...bundledPackages]
    .map(noticeOf)
    .sort()
    .join(`\n\n${'-'.repeat(40)}\n\n`);
}

/** What a package leaves out of its own license files is in assets/licenses. */
function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const shipped = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const files = [...shipped.map((file) => join(folder, file)), `assets/licenses/${name}.txt`].filter(
    existsSync,
  );
  if (files.length === 0) throw new Error(`${name} ships no license. Add assets/licenses/${name}.txt.`);
  const source = String(repository?.url ?? repository ?? `the npm package ${name}`)
    .replace(/^(github:)?(?=[\w-]+\/[\w.-]+$)/, 'https://github.com/')
    .replace(/^git\+|\.git$/g, '')
    .replace(/^git:/, 'https:');
  const texts = files.map((file) => readFileSync(file, 'utf8').trim());
  return [`${name} ${version} (${license})\nSource: ${source}`, ...texts].join('\n\n');
}

/** The page needs little of these, and they do not declare that loading them does nothing, so that the rest can go. */
const PURE = [
  'systems',
  'src/formats',
  ...['@tweakpane/core', 'bitecs', 'fast-png', 'pako'].map((name) => `node_modules/${name}`),
  // These register Pixi's extras, of which the game uses none: events, sprite sheets, masks and `Texture.from`.
  ...['index.mjs', 'spritesheet', 'rendering/init.mjs'].map((name) => `node_modules/pixi.js/lib/${name}`),
].map((path) => normalizePath(realpathSync(path)));

const pure = (): Plugin => ({
  name: 'pure',
  apply: 'build',
  transform: (_code, id) => (PURE.some((path) => id.startsWith(path)) ? { moduleSideEffects: false } : null),
});

/** Puts the interpreter into each worker, where `importScripts` cannot fetch it: from file://, and under `npm start`. */
const builtInInterpreter = (apply: 'serve' | 'build'): Plugin => ({
  name: 'built-in-interpreter',
  enforce: 'pre',
  apply,
  load: (id) => (id.endsWith('/interpreter.worker.ts?worker&url') ? 'export default ""' : null),
  transform: (code, id) =>
    id.endsWith('/with-interpreter.ts') ? `import './interpreter.worker.ts';${code}` : null,
});

/** The game as a folder for any static host. */
const web: ViteUserConfig = {
  // Relative, so that the build works from any sub-path.
  base: './',
  plugins: [licenses(), pure(), builtInInterpreter('serve'), hosting()],
  worker: { plugins: () => [licenses(), pure()] },
  // Unless the worker's libraries are found first, `npm start` reloads the page when it meets them.
  optimizeDeps: { entries: ['index.html', 'src/workers/*.worker.ts'] },
  // As `shared-fever play` does, for embeds in sandboxed frames. It serves only the build.
  preview: { cors: true },
  build: {
    outDir: 'dist/web',
    target,
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The base styles in one file, which comes before all others.
      output: { codeSplitting: { groups: [{ name: 'styles', tags: ['$initial'], test: /\.css$/ }] } },
    },
  },
};

/** A page opened from file:// may not load a worker from another file. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(source, importer) {
    return source.endsWith('?worker') ? this.resolve(`${source}&inline`, importer) : null;
  },
};

/** The game as one file that plays offline. */
const single: ViteUserConfig = {
  plugins: [
    licenses(),
    pure(),
    inlineWorkers,
    builtInInterpreter('build'),
    viteSingleFile({ outputFileName: 'shared-fever.html' }),
  ],
  worker: { plugins: () => [licenses(), pure(), builtInInterpreter('build')] },
  build: { outDir: 'dist', emptyOutDir: false, target, modulePreload: false },
};

/** Puts the style sheet in place of `BUNDLED_STYLES`, less the font, which a shadow root cannot declare. */
const shadowStyles: Plugin = {
  name: 'shadow-styles',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const [sheet, script] = [bundle['index.css'], bundle['index.js']];
    if (sheet.type !== 'asset' || script.type !== 'chunk') throw new Error('The player has no style sheet.');
    const css = String(sheet.source).replace(/@font-face\s*\{[^}]*\}/, '');
    script.code = script.code.replace(/(["'`])BUNDLED_STYLES\1/, () => JSON.stringify(css));
    delete bundle['index.css'];
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: allNotices() });
  },
};

/** The package's player as one module, its worker and styles inside, so that no bundler has a file to find. */
const player: ViteUserConfig = {
  plugins: [licenses(), pure(), builtInInterpreter('build'), shadowStyles],
  worker: single.worker,
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/player',
    target,
    lib: { entry: 'src/ui/pages/player/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: { codeSplitting: false, minify: true } },
  },
};

/** The command line and the library. Each src/cli/NAME.worker.ts becomes NAME.worker.js beside them. */
const node: ViteUserConfig = {
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: [
        'src/cli/shared-fever.ts',
        'src/library/index.ts',
        'src/library/engine.ts',
        ...readdirSync('src/cli')
          .filter((name) => name.endsWith('.worker.ts'))
          .map((name) => `src/cli/${name}`),
      ],
      // All in one folder, so that a path relative to `import.meta.url` holds in whichever chunk it ends up.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const BUILDS: Partial<Record<string, ViteUserConfig>> = { single, player, node };

const SLOW_TESTS = ['tests/content/**/*.test.ts', 'tests/**/*.slow.test.ts'];
/** A mock reaches only modules that are loaded after it, so each of these files starts afresh. */
const MOCKED_TESTS = ['tests/**/*.mocked.test.ts'];
const RUN_APART = ['tests/cli', 'tests/install', 'tests/browsers'];

export default defineConfig(({ mode }) => ({
  ...(BUILDS[mode] ?? web),
  // No browser knows named media queries yet, so they are written out.
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [...SLOW_TESTS, ...MOCKED_TESTS, ...RUN_APART],
        },
      },
      { extends: true, test: { name: 'mocked', include: MOCKED_TESTS, isolate: true } },
      { extends: true, test: { name: 'slow', include: SLOW_TESTS } },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/cli/build-bin.ts' },
      },
    ],
    // Loading the sources once for each process, not for each file, saves a third of the time.
    isolate: false,
    maxWorkers: '100%',
    // Only a guard against hangs: speed is judged in benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
