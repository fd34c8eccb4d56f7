import { act } from '@testing-library/react';
import { HEAD_START } from '@touchline/shared/contracts/rendering/head-start';
import { takeRepliesFrom } from '@touchline/shared/shell';
import { CONFIGURATION, fakeApi } from '@touchline/shared/testing';
import { drawPage } from '../drawing/draw-page';
import { useReleaseMap } from '../remotes/release-map';
import { forgetEarlyReplies } from '../start-up/early-replies';
import { mount } from '../start-up/mount';
import { aRelease } from './open-site';

let root;

/** For a `describe`'s `afterEach`, which runs before the session is cleared. */
export function closeSite() {
  act(() => root?.unmount());
  forgetEarlyReplies();
  document.body.replaceChildren();
  delete globalThis[HEAD_START];
}

export const ok = (data) => ({ httpStatus: 200, body: { status: 0, messages: [], data } });

/** What the renderer is given for a site whose `/athletes` is drawn. `modules` are by name. */
export function aPageToDraw({ modules, replies = {}, fills, address = '/athletes' }) {
  Object.assign(globalThis, { PACKAGE_VERSION: '0.0.3' });
  const { routes, ...rest } = aRelease();
  const opted = routes.map((route) => ({ ...route, serverRendered: route.path === '/athletes' }));
  const shell = { ...aRelease(), app: 'shell', routes: [] };
  return {
    address,
    configuration: CONFIGURATION,
    map: { apps: { shell, [rest.app]: { ...rest, routes: opted, fills } }, ticket: 'ticket' },
    get: jest.fn(async (request) => replies[request]),
    loadModule: async (_, module) => modules[module] && { default: modules[module] },
  };
}

/** Puts a document on screen as the server sends it, before any script has run. */
export async function serve(page, data) {
  const drawn = data ? undefined : await drawPage(page);
  takeRepliesFrom(undefined);
  document.body.innerHTML = `<div id="root">${drawn?.html ?? ''}</div><script id="page-data" type="application/json"></script>`;
  document.getElementById('page-data').textContent = JSON.stringify({
    configuration: CONFIGURATION,
    drawing: drawn?.drawing,
    ...data,
  });
  history.replaceState(null, '', page.address);
  useReleaseMap.setState(page.map, true);
  fakeApi({ 'POST /releases/report': null, 'POST /releases/reportError': null });
  return (globalThis[HEAD_START] = {
    responses: new Map(),
    edits: new Map(),
    presses: new Set(),
    release: jest.fn(),
  });
}

export async function runScripts() {
  await act(async () => {
    root = await mount();
  });
}
