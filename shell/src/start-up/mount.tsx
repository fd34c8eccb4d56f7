import {
  PAGE_DATA_ID,
  ROOT_ID,
  type PageData,
} from '@touchline/shared/contracts/rendering/page-data';
import { currentSession } from '@touchline/shared/shell';
import { createRoot, type Root } from 'react-dom/client';
import { App } from '../app';
import { takeOver } from '../hydration/take-over';
import { prefetchPage } from '../routing/prefetch-page';
import { arrive } from './arrive';
import { offerEarlyReplies } from './early-replies';
import { headStart } from './head-start';
import { configure } from './load-configuration';

/** Puts the site on screen, or takes over the page that the server drew. */
export async function mount(): Promise<Root> {
  const data = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '{}') as PageData;
  const container =
    document.getElementById(ROOT_ID) ?? document.body.appendChild(document.createElement('div'));
  if (data.configuration) configure(data.configuration);
  offerEarlyReplies(data);
  // Loaded while the shell starts, the page is drawn together with its frame.
  prefetchPage(location.pathname);
  if (data.configuration) await arrive(location.pathname);

  if (data.drawing && !currentSession() && !container.hidden)
    return takeOver(container, data.drawing);

  // A drawing is a visitor's page, so the boot script has hidden it from someone who is signed in.
  container.replaceChildren();
  container.hidden = false;
  headStart()?.release();
  const root = createRoot(container);
  root.render(<App isReady={data.configuration !== undefined} />);
  return root;
}
