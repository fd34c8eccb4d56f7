/** Stands in for loading a remote's code: every page is its route's title. */
export const importTitle = async (release, path) => {
  const { title } = release.routes.find((route) => route.path === path);
  return { release, Page: () => <h1 data-version={release.version}>{title}</h1> };
};

export const importPage = jest.fn();
export const importedPage = () => undefined;

beforeEach(() => importPage.mockReset().mockImplementation(importTitle));
