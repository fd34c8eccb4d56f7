#!/usr/bin/env node
import './install.js';

const { register } = await import('tsx/esm/api');
register();
await import('../src/cli.ts');
