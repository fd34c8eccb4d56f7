// The entry of the shell's server bundle.
import * as query from '@tanstack/react-query';
import * as api from '@touchline/shared/api';
import type { ServerEntry } from '@touchline/shared/contracts/rendering/server-entry';
import * as router from '@touchline/shared/router';
import * as session from '@touchline/shared/session';
import * as slots from '@touchline/shared/slots';
import react from 'react';
import reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

export { drawPage } from './drawing/draw-page';

export const singletons: ServerEntry['singletons'] = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  // A library may import it, but nothing mounts a root on the server.
  'react-dom/client': {},
  '@tanstack/react-query': query,
  '@touchline/shared/api': api,
  '@touchline/shared/router': router,
  '@touchline/shared/session': session,
  '@touchline/shared/slots': slots,
};
