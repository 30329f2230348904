import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { FakeCamera } from './fake-camera.ts';
import { findBrowser } from './find-browser.ts';

export const fixture = (path: string): string => fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));

/** A real browser the size of a phone, with a camera that shows what it is told, and a thumb. */
export class Phone {
  /** Uncaught errors, and requests to any host but the app's. */
  readonly troubles: string[] = [];

  private constructor(
    private readonly browser: Browser,
    private readonly folder: string,
    readonly camera: FakeCamera,
    readonly page: Page,
  ) {}

  static async open(url: string, { allowCamera = true, scale = 1 } = {}): Promise<Phone> {
    const folder = mkdtempSync(join(tmpdir(), 'knacker-'));
    const camera = new FakeCamera(join(folder, 'camera.y4m'));
    const args = [
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${camera.file}`,
      allowCamera ? '--use-fake-ui-for-media-stream' : '--use-fake-ui-for-media-stream=deny',
      '--disable-gpu',
    ];
    const browser = await chromium.launch({ executablePath: findBrowser(), args });
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: scale,
      reducedMotion: 'reduce',
    });
    const phone = new Phone(browser, folder, camera, await context.newPage());
    context.setDefaultTimeout(40_000);
    context.on('weberror', (error) => phone.troubles.push(error.error().message));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) phone.troubles.push(request.url());
    });
    await phone.page.goto(url);
    return phone;
  }

  async close(): Promise<void> {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Puts one of the staged scenes of `fixtures/game` in front of the camera. */
  lookAt(scene: string): Promise<void> {
    return this.camera.show(fixture(`game/${scene}.jpg`));
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true }).or(within.getByRole('link', { name, exact: true }));
  }

  async tap(...names: (string | RegExp)[]): Promise<void> {
    // One locator for both cases, since a sheet may open or close while the tap waits.
    const sheet = this.page.locator('ck-sheet');
    const inReach = sheet.or(this.page.locator('body').filter({ hasNot: sheet }));
    for (const name of names) await this.button(name, inReach).first().click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  place(card: number, digit: number): Locator {
    return this.page.locator('.slots > *').nth(card).getByRole('button').nth(digit);
  }

  async cover(card: number, digit: number): Promise<void> {
    await this.place(card, digit).and(this.button(/fits$/)).click();
  }

  /** With the card keypad open. */
  async typeCard(code: string, value: number): Promise<void> {
    await this.page.locator('ck-card-keypad dialog').waitFor();
    await this.tap(...Array.from(code), `${value} million`, 'Enter');
    await this.page
      .getByRole('group', { name: `Safe ${code}`, exact: true, includeHidden: true })
      .first()
      .waitFor();
  }

  async typeRoll(...faces: (number | string)[]): Promise<void> {
    await this.tap(...faces.map((face) => `Rolled a ${face}`));
    await this.button(`Undo roll ${faces.join(', ')}`).waitFor();
  }

  async choosePhoto(button: string, file: Parameters<Page['setInputFiles']>[1]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(button)]);
    await chooser.setFiles(file);
  }
}
