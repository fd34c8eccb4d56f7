import { strToU8 } from 'fflate';
import { aRoute } from '../../releases/testing/builds';

/** So that a busy machine does not make a page late. */
export const PATIENT = { RENDER_WAIT_MS: '60000', RENDERER_HANG_MS: '60000' };

/** Runs the route's page, which gives HTML, and then any fills. It embeds the replies that they read. */
const SHELL_CODE = `
  module.exports.singletons = { react: { version: 'the-one-copy' } };
  module.exports.drawPage = async ({ loadModule, get, ...page }) => {
    const apps = Object.values(page.map.apps);
    const matches = ({ path }) => new RegExp('^' + path.replace(/:\\w+|\\*/g, '[^?]*') + '($|[?])').test(page.address);
    const owner = apps.find(({ routes }) => routes.some(matches));
    const wanted = [[owner, owner.routes.find(matches)], ...apps.flatMap((app) => (app.fills ?? []).map((fill) => [app, fill]))];
    const drawing = { address: page.address, parts: [], styles: [], queries: [] };
    const read = async (request) => {
      const { data } = (await get(request)).body;
      drawing.queries.push({ key: [request], data });
      return data;
    };
    let html = '';
    for (const [release, part] of wanted) {
      const draw = await loadModule(release, part.module);
      if (!draw) continue;
      html += await draw({ ...page, get, read });
      drawing.parts.push({ app: release.app, id: part.id ?? part.path });
    }
    return { html, css: '#root{color:red}', drawing, requests: [] };
  };`;

/** What makes a test's build of the shell one that draws. */
export const aDrawingShell = (css = 'body{margin:0}') => ({
  contents: { 'main.css': strToU8(css) },
  entry: ['entry.js', 'main.css'],
  serverCode: SHELL_CODE,
});

const codeOf = (bodies) =>
  `module.exports.modules = {${Object.entries(bodies).map(
    ([name, body]) =>
      `${JSON.stringify(name)}: () => async ({ address, configuration, map, get, read }) => ${body}`,
  )}};`;

/** What makes a remote draw these pages, each given by its path as an expression for its HTML. */
export const drawnPages = (pages, routeOverrides) => ({
  contents: { 'page.css': strToU8('.page{content:"</style>";background:url(/mfe/a.png)}') },
  routes: Object.keys(pages).map((path) =>
    aRoute(path, {
      module: path,
      files: ['page.js', 'page.css'],
      serverRendered: true,
      ...routeOverrides,
    }),
  ),
  serverCode: codeOf(pages),
});

/** What makes a remote add this to every drawn page. */
export const aDrawnFill = (body) => ({
  routes: [],
  fills: [
    {
      id: 'fill',
      slot: 'page',
      order: 1,
      access: 'public',
      module: 'fill',
      files: ['page.js'],
      serverRendered: true,
    },
  ],
  serverCode: codeOf({ fill: body }),
});

const jsonIn = (body, id) => JSON.parse(new RegExp(`id="${id}"[^>]*>(.*?)</script>`).exec(body)[1]);

/** Asks a site for a document, and takes it apart. */
export async function openPage({ app }, url, options) {
  const response = await app.inject({ url, ...options });
  const { statusCode, headers, body } = response;
  return {
    statusCode,
    headers,
    body,
    outcome: headers['x-rendering'],
    html: /<div id="root">(.*?)<\/div>/s.exec(body)?.[1],
    map: jsonIn(body, 'release-map'),
    data: jsonIn(body, 'page-data'),
    cookies: Object.fromEntries(response.cookies.map(({ name, value }) => [name, value])),
  };
}
