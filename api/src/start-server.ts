import { createSite } from './create-site';
import { listen } from './listen';
import { readSettings, type Environment } from './settings/read-settings';

/** Serves the real site, with no stand-ins and no demo data. */
export async function startServer(env: Environment) {
  const settings = readSettings(env);
  const site = await createSite(settings);
  await listen(site).catch(async (error: unknown) => {
    await site.close();
    throw error;
  });
  return { url: settings.PUBLIC_URL, releaseToken: settings.RELEASE_TOKEN, stop: site.close };
}
