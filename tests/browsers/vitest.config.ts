import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs Firefox, WebKitGTK and Xvfb. The limits only guard against hangs.
export default defineConfig({
  test: {
    include: ['tests/browsers/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
