import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative, so that the build works from any sub-path of a static host.
  base: './',
  build: { outDir: 'dist/web', target: 'es2023', chunkSizeWarningLimit: 1200 },
  test: {
    include: ['tests/**/*.test.ts'],
    // Only a guard against hangs: speed is judged in benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
