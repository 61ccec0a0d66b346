import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs the package registry and tests the last commit, not the working files.
export default defineConfig({
  test: { include: ['tests/install/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
