import { expect, inject, test } from 'vitest';
import { knacker } from '../support/files.ts';

const url = inject('url');

test('serve gives an installable app and nothing outside it', async () => {
  const manifest = await (await fetch(`${url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ name: 'Code Knacker Companion', display: 'standalone' });
  for (const { src } of manifest.icons) expect((await fetch(url + src)).headers.get('content-type')).toBe('image/png');
  for (const path of ['package.json', '..%2f..%2fpackage.json', '%2e%2e/cli/main.js'])
    expect((await fetch(url + path)).status).toBe(404);
});

test('a busy port gets a clear message', () => {
  expect(knacker('serve', '--port', new URL(url).port)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is in use/),
  });
});
