import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from 'es-toolkit';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { findBrowser } from '../../harness/find-browser.ts';
import { Phone } from '../../harness/phone.ts';
import { serveApp } from '../../harness/server.ts';
import { APP_FOLDER } from '../../src/cli/build.ts';
import { packagePath } from '../../src/cli/package-files.ts';
import { at } from '../../src/core/lists.ts';
import { MODEL_NAMES } from '../../src/vision/networks.ts';
import { check, report } from '../check.ts';

const FRAMES = Number(process.env.FRAMES ?? 2000);
const WARM_UP = 50;

async function inWorker(): Promise<void> {
  const outDir = mkdtempSync(join(tmpdir(), 'knacker-bench-'));
  const config = {
    configFile: false,
    logLevel: 'error',
    root: packagePath('bench/reader'),
    worker: { format: 'es' },
    build: { outDir, assetsInlineLimit: 0 },
  } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-gpu'],
  });
  try {
    console.log(`Chromium ${browser.version()}, ${cpus()[0]?.model ?? 'unknown processor'}, one WASM thread`);
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    const { baseline, fused, full, fullBitmap, roll, still, readAgain, dice, codes, markedCodes } = await page.evaluate(
      () => window.bench.speed(),
    );
    if (dice !== 5 || codes.length !== 3) throw new Error('The timed read did not find five dice and three cards.');
    check('full read / baseline', full / baseline, 0.25, `${full.toFixed(1)} ms / ${baseline.toFixed(1)} ms`);
    check('a roll beside cards already read / baseline', roll / baseline, 0.25, `${roll.toFixed(1)} ms`);
    console.log(
      `     full read / baseline with fused layers: ${(full / fused).toFixed(3)} (no target) ${fused.toFixed(1)} ms`,
    );
    report(
      'full read from a bitmap, as in Safari / baseline',
      `${(fullBitmap / baseline).toFixed(3)} ${fullBitmap.toFixed(1)} ms`,
    );
    check('still frame / full read', still / full, 0.05, `${still.toFixed(2)} ms`);
    check('still frames read again', readAgain, 0);
    check('new markers missed', Number(markedCodes[1] !== 'x25'), 0);

    const after = (frames: number): Promise<{ tensors: number; bytes: number }> =>
      page.evaluate((count) => window.bench.read(count), frames);
    const [first, last] = [await after(WARM_UP), await after(FRAMES)];
    check(`tensors gained over ${FRAMES} frames`, last.tensors - first.tensors, 0);
    check('WASM memory after / before', last.bytes / first.bytes, 1.02, `${(last.bytes / 1e6).toFixed(1)} MB`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

async function inApp(): Promise<void> {
  const server = await serveApp();
  const phone = await Phone.open(server.url);
  try {
    await phone.lookAt('roll-1');
    await phone.tap('More', 'Check the table');
    await phone.sees('These fit');
    const tasks = await phone.page.evaluateHandle(() => {
      const durations: number[] = [];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
        type: 'longtask',
      });
      return durations;
    });
    for (let scene = 0; scene < 20; scene++) {
      await phone.lookAt(scene % 2 ? 'roll-1' : 'roll-1-moved');
      await phone.page.waitForTimeout(700);
    }
    check('page tasks over 50 ms in 20 changes of scene', (await tasks.jsonValue()).length, 0);
  } finally {
    await phone.close();
    await server.stop();
  }
}

function sizes(): void {
  const weights = sum(MODEL_NAMES.map((name) => statSync(packagePath(`models/${name}/weights.bin`)).size));
  const scripts = [...readFileSync(join(APP_FOLDER, 'index.html'), 'utf8').matchAll(/"([^"]+\.js)"/g)];
  check('weights in MB', weights / 1e6, 2);
  const assets = join(APP_FOLDER, 'assets');
  const worker = readdirSync(assets).filter((file) => file.startsWith('reader.worker'));
  check('the reader’s script in MB', statSync(join(assets, at(worker, 0))).size / 1e6, 0.6);
  check(
    'first screen’s script in KB, gzipped',
    sum(scripts.map(([, file = '']) => gzipSync(readFileSync(join(APP_FOLDER, file))).length)) / 1e3,
    100,
  );
}

await inWorker();
await inApp();
sizes();
