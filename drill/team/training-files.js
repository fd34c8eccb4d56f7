/** A team's feature, by path: a page with a date picker, a public page, a dashboard card, and their service. */
export const TRAINING_FILES = {
  'src/training/routes.ts': `import type { RouteDeclaration } from '@touchline/shared/router';

export default [
  {
    path: '/training',
    layout: 'authenticated',
    access: 'signed-in',
    title: 'Training',
    page: './training-page',
    menus: [{ menu: 'main', label: 'Training', order: 55 }],
  },
  {
    path: '/coaching',
    layout: 'public',
    access: 'public',
    title: 'Coaching',
    page: './coaching-page',
    serverRendered: true,
  },
] satisfies RouteDeclaration[];
`,

  'src/training/coaching-page.tsx': `import 'flatpickr/dist/flatpickr.css';
import { Button, Page } from '@touchline/shared/ui';
import { useState } from 'react';

export default function CoachingPage() {
  const [isShown, setShown] = useState(false);
  return (
    <Page title="Coaching">
      <Button onClick={() => setShown(true)}>Show the day</Button>
      {isShown && <p>Tuesday</p>}
    </Page>
  );
}
`,

  'src/training/slots.ts': `import type { FillDeclaration } from '@touchline/shared/slots';

export default [
  { slot: 'dashboard.cards', component: './next-session', access: 'signed-in', order: 50 },
] satisfies FillDeclaration[];
`,

  'src/training/service.ts': `import { defineService } from '@touchline/shared/api';
import * as z from 'zod';

const session = z.object({ day: z.string() });

export const training = defineService('mfe-training', {
  'GET sessions': { input: z.object({}), output: z.array(session) },
  'POST sessions': { input: session, output: z.null(), invalidates: ['GET sessions'] },
});
`,

  'src/training/next-session.tsx': `import 'flatpickr/dist/flatpickr.css';
import { Card } from '@touchline/shared/ui';
import { training } from './service';

export default function NextSession() {
  const { data, isError } = training.useCall('GET sessions');
  return <Card title="Next session">{isError ? 'Unavailable' : data?.[0]?.day}</Card>;
}
`,

  'src/training/training-page.tsx': `import 'flatpickr/dist/flatpickr.css';
import { Page } from '@touchline/shared/ui';
import flatpickr from 'flatpickr';
import { createPortal } from 'react-dom';
import { training } from './service';

function addPicker(input: HTMLInputElement) {
  const picker = flatpickr(input, {
    onChange: (_, day) => void training.call('POST sessions', { day }),
  });
  return () => picker.destroy();
}

export default function TrainingPage() {
  const { data } = training.useCall('GET sessions');
  return (
    <Page title="Training">
      <input aria-label="Day" ref={addPicker} />
      {data?.map(({ day }) => <p key={day}>Booked for {day}</p>)}
      {createPortal(<span className="flatpickr-day">In a portal</span>, document.body)}
    </Page>
  );
}
`,

  'src/training/training-page.test.tsx': `import { screen } from '@testing-library/react';
import { fakeApi, renderPage, signIn } from '@touchline/shared/testing';
import TrainingPage from './training-page';

test('lists the sessions', async () => {
  signIn();
  fakeApi({ 'GET /services/mfe-training/sessions': [{ day: '2026-06-02' }] });
  renderPage(<TrainingPage />);

  expect(await screen.findByText('Booked for 2026-06-02')).toBeVisible();
});
`,

  'service.js': `import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createRemoteJWKSet, jwtVerify } from 'jose';

const issuer = process.env.SITE_URL;
const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', issuer));
const sessions = [];

createServer(async (request, response) => {
  const token = request.headers.authorization.replace('Bearer ', '');
  const { payload } = await jwtVerify(token, keys, { issuer, audience: 'mfe-training' });
  const owner = payload.organisation.id;
  if (request.method === 'POST') sessions.push({ ...(await json(request)), owner });
  const body = request.method === 'GET' ? sessions.filter((each) => each.owner === owner) : null;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}).listen(process.env.PORT, '127.0.0.1', () => console.log('Ready'));
`,
};
