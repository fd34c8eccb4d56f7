import { screen, waitFor } from '@testing-library/react';
import { useCall } from '@touchline/shared/api';
import { replyKey } from '@touchline/shared/contracts/rendering/head-start';
import { useUser } from '@touchline/shared/session';
import { currentSession, useFlags } from '@touchline/shared/shell';
import { fakeApi, inputsOf, reply, signIn } from '@touchline/shared/testing';
import { useState } from 'react';
import { importedPage, importPage } from '../remotes/import-page';
import { aPageToDraw, closeSite, ok, runScripts, serve } from '../testing/drawn-site';
import { aRelease } from '../testing/open-site';

jest.mock('../remotes/import-page', () => ({ importPage: jest.fn(), importedPage: jest.fn() }));

const REQUEST = '/legal/get?text=terms';
const terms = (markdown) => ({ markdown });

function Terms({ edition = 'now' }) {
  const { data } = useCall('GET /legal/get', { text: 'terms' });
  const [name, setName] = useState('');
  const [signatures, setSignatures] = useState([]);
  return (
    <>
      <h1
        style={{ gap: 4 }}
      >{`${data?.markdown} ${edition} for ${useUser() ? 'a member' : 'a visitor'}`}</h1>
      <input name="name" value={name} onChange={({ target }) => setName(target.value)} />
      <button onClick={() => setSignatures([...signatures, name])}>Sign</button>
      <p>Signed by [{signatures.join()}]</p>
    </>
  );
}

/** Serves the terms. `inBrowser` gives each version's component there, or throws. */
function serveTerms({ inBrowser = () => Terms, data } = {}) {
  const loaded = new Map();
  importedPage.mockImplementation((release) => loaded.get(release.version));
  importPage.mockImplementation(async (release) => {
    loaded.set(release.version, { release, Page: inBrowser(release) });
    return loaded.get(release.version);
  });
  const replies = { [REQUEST]: ok(terms('Drawn')) };
  return serve(aPageToDraw({ modules: { './Athletes': Terms }, replies }), data);
}

function signEarly({ edits, presses }) {
  const field = Object.assign(screen.getByRole('textbox'), { value: 'Amy' });
  field.focus();
  edits.set(field, field.value);
  presses.add(screen.getByRole('button', { name: 'Sign' }));
}

const titled = (name) => screen.findByRole('heading', { name });

describe('a drawn page', () => {
  afterEach(closeSite);

  test('keeps its elements, repeats no call, and acts on what was typed and pressed', async () => {
    signEarly(await serveTerms());
    const heading = await titled('Drawn now for a visitor');
    await runScripts();

    expect(await screen.findByText('Signed by [Amy]')).toBeVisible();
    expect(heading).toBeInTheDocument();
    expect(heading).toHaveStyle({ gap: '4px' });
    expect(inputsOf('GET /legal/get')).toEqual([]);
  });

  test('when its remote fails, the earlier version takes its place, with what was typed and pressed', async () => {
    const earlier = aRelease();
    fakeApi({ 'GET /releases/fallback': earlier });
    const inBrowser = ({ version }) => {
      if (version !== earlier.version) throw new Error('It did not load.');
      return () => <Terms edition="earlier" />;
    };
    signEarly(await serveTerms({ inBrowser }));
    await runScripts();

    await titled('Drawn earlier for a visitor');
    expect(await screen.findByText('Signed by [Amy]')).toBeVisible();
    expect(screen.getByRole('textbox')).toHaveFocus();
  });

  test('when no version loads, Retry is offered, and presses are no longer held back', async () => {
    fakeApi({ 'GET /releases/fallback': null });
    const { release } = await serveTerms({
      inBrowser() {
        throw new Error('It did not load.');
      },
    });
    await runScripts();

    await screen.findByRole('button', { name: 'Retry' });
    await waitFor(() => expect(release).toHaveBeenCalled());
  });

  test('follows a Back that is pressed before the router listens', async () => {
    await serveTerms();
    fakeApi({ 'GET /releases/flags': useFlags.getState(), 'GET /releases/withdrawn': [] });
    const listen = window.addEventListener;
    jest.spyOn(window, 'addEventListener').mockImplementation((type, ...rest) => {
      if (type === 'popstate') history.replaceState(null, '', '/error');
      listen(type, ...rest);
    });
    await runScripts();

    await titled('Unexpected Application Error!');
  });

  test('follows a Back that is pressed before React renders', async () => {
    await serveTerms();
    fakeApi({ 'GET /releases/flags': useFlags.getState(), 'GET /releases/withdrawn': [] });
    const root = document.getElementById('root');
    // React listens on its container as hydration is scheduled, and renders in a later task.
    jest.spyOn(root, 'addEventListener').mockImplementationOnce(() => {
      history.replaceState(null, '', '/error');
    });
    await runScripts();

    await titled('Unexpected Application Error!');
    expect(inputsOf('POST /releases/reportError')).toEqual([]);
  });

  test('a mismatch is an error, and is reported against the page', async () => {
    console.error.mockImplementation(() => {});
    await serveTerms({ inBrowser: () => () => <Terms edition="elsewhere" /> });
    await runScripts();

    await titled('Drawn elsewhere for a visitor');
    expect(console.error).toHaveBeenCalled();
    await waitFor(() =>
      expect(inputsOf('POST /releases/reportError')).toMatchObject([
        { app: 'mfe-any', route: '/athletes', message: expect.stringContaining('did not hydrate') },
      ]),
    );
  });

  test("someone who turns out to be signed in gets their own page, and none of a visitor's replies", async () => {
    await serveTerms();
    signIn();
    fakeApi({ 'GET /legal/get': terms('Fetched') });
    await runScripts();
    await titled('Fetched now for a member');
    expect(screen.getAllByRole('main')).toHaveLength(1);
  });
});

describe('a page that is not drawn', () => {
  afterEach(closeSite);

  test('uses the replies in its document', async () => {
    await serveTerms({ data: { replies: { [REQUEST]: ok(terms('Embedded')) } } });
    await runScripts();
    await titled('Embedded now for a visitor');
  });

  const started = reply({ data: terms('Started') });
  test.each([
    ['uses a call that was started with the same token', undefined, started, 'Started'],
    ["ignores one that was started with another's", 'another', started, 'Fetched'],
    ['makes it again if it failed', undefined, reply({ httpStatus: 502 }), 'Fetched'],
  ])('%s', async (_, token, answer, text) => {
    const { responses } = await serveTerms({ data: {} });
    signIn();
    responses.set(replyKey(REQUEST, token ?? currentSession().jwtToken), Promise.resolve(answer()));
    fakeApi({ 'GET /legal/get': terms('Fetched') });
    await runScripts();
    await titled(`${text} now for a member`);
  });
});
