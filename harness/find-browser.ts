import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell is Chromium without its own window, and starts in half the time. */
const SHELL = 'chromium-headless-shell';
const ON_PATH = [SHELL, 'google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function installed(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []));
  return [
    ...within(PATH.split(delimiter), ON_PATH),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, programFiles32, LOCALAPPDATA], ON_WINDOWS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Chrome, Chromium or Edge: the one named in KNACKER_BROWSER, one that is installed, or one installed now. */
export function findBrowser(): string {
  const named = process.env.KNACKER_BROWSER;
  if (named && !existsSync(named)) throw new Error(`KNACKER_BROWSER names ${named}, which does not exist.`);
  const mayUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const installers = [
    ...(mayUseApt
      ? [SHELL, 'chromium'].map(
          (name) => `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name} fonts-liberation`,
        )
      : []),
    'npx playwright-core install --no-shell chromium',
  ];
  let browser = named ?? installed();
  for (const command of installers) {
    if (browser) break;
    console.error(`No browser found. Trying: ${command}`);
    try {
      execSync(command, { stdio: 'inherit' });
    } catch {
      continue;
    }
    browser = installed();
  }
  if (!browser)
    throw new Error('A browser is needed. Install Chrome, Chromium or Edge, or set KNACKER_BROWSER to its path.');
  return browser;
}
