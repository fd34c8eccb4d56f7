import browserPreset from '@touchline/cli/jest-preset';
import { readdirSync } from 'node:fs';

const remotes = readdirSync(import.meta.dirname).filter((name) => name.startsWith('mfe-'));

const project = (name) => ({
  displayName: name,
  roots: [`<rootDir>/${name}`],
  testMatch: ['**/*.test.{ts,tsx}'],
});

const inBrowser = (name) => ({ ...browserPreset, ...project(name) });

const inNode = (name) => ({
  ...project(name),
  testRunner: '<rootDir>/platform/testing/run-in-node.js',
  transform: {},
});

export default {
  testTimeout: 120_000,
  // Jest takes the seed only as a flag, so the `jest` script gives it.
  randomize: true,
  // The main process only waits, so every core can have a worker.
  maxWorkers: '100%',
  workerIdleMemoryLimit: '2GB',
  // A worker with nothing left open still takes over the default 500 ms to free its memory and exit.
  workerGracefulExitTimeout: 5000,
  projects: [
    ...['shared', 'shell', ...remotes].map(inBrowser),
    ...['api', 'cli', 'platform', 'sandbox'].map(inNode),
  ],
};
