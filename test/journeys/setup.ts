import { findBrowser } from '../../harness/find-browser.ts';
import { serveApp } from '../../harness/server.ts';

export default async function setup(project) {
  findBrowser();
  const server = await serveApp();
  project.provide('url', server.url);
  return server.stop;
}
