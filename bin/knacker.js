#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout runs its current source; an installed package has only the bundle.
if (existsSync(new URL('../src/cli/main.ts', import.meta.url))) {
  (await import('tsx/esm/api')).register();
  await import('../src/cli/main.ts');
} else {
  await import('../dist/cli/main.js');
}
