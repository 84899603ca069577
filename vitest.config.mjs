import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/setup.ts',
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // Tests mostly wait for a command or the browser, and share no state: a fresh worker for each file buys nothing.
    maxWorkers: 3,
    isolate: false,
  },
});
