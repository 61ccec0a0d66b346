import { readdirSync } from 'node:fs';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';

const target = 'es2023';

/** The game as a folder for any static host. */
const web: ViteUserConfig = {
  // Relative, so that the build works from any sub-path.
  base: './',
  // Unless the worker's libraries are found first, `npm start` reloads the page when it meets them.
  optimizeDeps: { entries: ['index.html', 'src/workers/*.worker.ts'] },
  build: { outDir: 'dist/web', target, chunkSizeWarningLimit: 1200, modulePreload: { polyfill: false } },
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
  plugins: [inlineWorkers, viteSingleFile({ outputFileName: 'shared-fever.html' })],
  build: { outDir: 'dist', emptyOutDir: false, target, modulePreload: false },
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

const BUILDS: Partial<Record<string, ViteUserConfig>> = { single, node };

const SLOW_TESTS = ['tests/content', 'tests/cli', 'tests/install'];

export default defineConfig(({ mode }) => ({
  ...(BUILDS[mode] ?? web),
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: SLOW_TESTS } },
      { extends: true, test: { name: 'content', include: ['tests/content/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], globalSetup: 'tests/cli/build-bin.ts' },
      },
    ],
    // Only a guard against hangs: speed is judged in benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
