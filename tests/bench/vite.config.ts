import { defineConfig } from 'vite';

/** The benchmark is bundled as the game is, because a loader that wraps functions would be measured too. */
export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'tests/bench/main.ts', outDir: '.cache/bench', target: 'node20' },
});
