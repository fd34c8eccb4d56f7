import { useCall } from '@touchline/shared/api';
import { useParams } from '@touchline/shared/router';
import { useFlag } from '@touchline/shared/session';
import { Slot } from '@touchline/shared/slots';
import { aPageToDraw, ok } from '../testing/drawn-site';
import { drawPage } from './draw-page';

const aFill = (id, order) => ({ id, order, module: id, slot: 'club.sections', access: 'public' });

function Athlete() {
  const { data, error } = useCall('GET /talent/athlete', { handle: 'amy' });
  const isOn = useFlag('mfe-any.on');
  if (!data) return error?.message;
  return (
    <>
      <h1 style={{ color: data.colour }}>{`${data.name} ${isOn}`}</h1>
      <Slot name="club.sections" context={data} />
    </>
  );
}
const Reviews = ({ id }) => useCall('GET /reviews/list', { id }).data?.text;
const Throws = () => {
  throw new Error('It did not render.');
};

const athletePage = (athlete, { modules, ...more } = {}) =>
  aPageToDraw({
    modules: { './Athletes': Athlete, reviews: Reviews, ...modules },
    replies: {
      '/talent/athlete?handle=amy': athlete.httpStatus ? athlete : ok(athlete),
      '/reviews/list?id=7': ok({ text: 'Five stars' }),
    },
    ...more,
  });

test('a page is drawn with its fills, and with replies that depend on other replies', async () => {
  const fills = [aFill('reviews', 10), aFill('browser only', 20)];
  const page = athletePage({ id: 7, name: 'Amy' }, { fills });
  const { html, drawing, requests } = await drawPage(page);

  expect(html).toMatch(/Amy false.*Five stars/);
  expect(drawing.parts.map(({ id }) => id)).toEqual(['/athletes', 'reviews']);
  expect(requests).toEqual(['/talent/athlete?handle=amy', '/reviews/list?id=7']);
  expect(page.get).toHaveBeenCalledTimes(2);
});

test('pages drawn at the same time have only their own replies, flags and settings', async () => {
  const pages = Array.from({ length: 6 }, (_, index) => {
    const page = athletePage({ name: `Player ${index}` });
    page.map.flags = { tenantId: null, values: { 'mfe-any.on': index % 2 === 0 } };
    return { ...page, configuration: { ...page.configuration, siteName: `Site ${index}` } };
  });
  for (const [index, { html }] of (await Promise.all(pages.map(drawPage))).entries()) {
    expect(new Set(html.match(/Site \d|Player \d \w+/g))).toEqual(
      new Set([`Site ${index}`, `Player ${index} ${index % 2 === 0}`]),
    );
  }
});

test("users' text stays text, in the HTML and in a style", async () => {
  const name = '<script> style="x"';
  const { html, css } = await drawPage(athletePage({ name, colour: 'red}body{top:0</style>' }));
  expect(html).toContain('&lt;script&gt; style=&quot;x&quot;');
  expect(html).not.toContain(' style="');
  expect(css).toContain('{color:red\\7d body\\7b top:0\\3c /style> }');
});

test('a refusal is drawn, but a failure is not', async () => {
  const answer = (httpStatus) => ({
    httpStatus,
    body: { status: 1, messages: ['No such player.'] },
  });
  expect((await drawPage(athletePage(answer(404)))).html).toContain('No such player.');
  expect(await drawPage(athletePage(answer(503)))).toBeNull();
  expect(await drawPage(athletePage(answer(429)))).toBeNull();
});

test('a call that changes something is left to the browser', async () => {
  const Activate = () => useCall('POST /auth/activate', useParams()).status;
  const page = aPageToDraw({ modules: { './Athletes': Activate } });
  expect((await drawPage(page)).html).toContain('pending');
  expect(page.get).not.toHaveBeenCalled();
});

test('a route that has not opted in, or has no server bundle, is not drawn', async () => {
  expect(
    await drawPage(aPageToDraw({ address: '/feed', modules: { './Feed': Athlete } })),
  ).toBeNull();
  expect(await drawPage(aPageToDraw({ modules: {} }))).toBeNull();
});

test.each(['./Athletes', 'reviews'])('what %s throws is not swallowed', async (module) => {
  const page = athletePage(
    { id: 7 },
    { fills: [aFill('reviews', 10)], modules: { [module]: Throws } },
  );
  await expect(drawPage(page)).rejects.toThrow('It did not render.');
});
