import { formatDateTime } from '@touchline/shared/contracts';
import type { LaunchStep } from '@touchline/shared/contracts/launch/calls';
import * as paths from '@touchline/shared/contracts/paths';
import { ask, fingerprintOf, type Context } from '../../kernel';
import { serviceFindings, type Finding } from './events';
import { declarationOf, saveFact, type Facts } from './facts';

const AFFECTS_A_SERVICE =
  /^(DATABASE_URL|SMTP_|MAIL_FROM|S3_|STRIPE_|GOOGLE_CLIENT|RECAPTCHA_|PUBLIC_URL|BOOKING_PAYMENTS)/;

const STRIPE = { label: 'Open Stripe', path: 'https://dashboard.stripe.com/' };

/** Where a service's keys come from, or its failures show. The rest are set up on the server. */
const LINKS: Partial<Record<string, LaunchStep['link']>> = {
  Mail: { label: 'See the outbox', path: `${paths.admin}/outbox` },
  Stripe: STRIPE,
  'Stripe Connect': STRIPE,
  Google: { label: 'Open Google Cloud', path: 'https://console.cloud.google.com/apis/credentials' },
  reCAPTCHA: { label: 'Open reCAPTCHA', path: 'https://www.google.com/recaptcha/admin' },
};

/** Findings count only for the settings that they were made with. */
function servicesFingerprint(context: Context) {
  const relevant = Object.entries(context.settings).filter(
    ([name, value]) => AFFECTS_A_SERVICE.test(name) && value !== undefined,
  );
  return fingerprintOf(context, relevant.map((entry) => entry.join()).sort());
}

export async function tryServices(context: Context): Promise<void> {
  const fingerprint = servicesFingerprint(context);
  const findings = await ask(context, serviceFindings, undefined);
  const trial = { fingerprint, findings };
  await saveFact(context.db, { name: 'services', at: context.clock.now(), trial });
}

function stepFor({ service, skipped, faults }: Finding, at: Date, facts: Facts): LaunchStep {
  const step = { id: `service:${service}`, title: service, link: LINKS[service], isService: true };
  if (skipped) {
    const declaration = declarationOf(facts, step.id, 'Launch without it');
    const toDo = declaration.isMade ? '' : ' To use it, set that and try again.';
    return { ...step, isDone: declaration.isMade, notes: [`${skipped}.${toDo}`], declaration };
  }
  if (faults.length === 0) {
    return { ...step, isDone: true, notes: [`It worked on ${formatDateTime(at)}.`] };
  }
  return {
    ...step,
    isDone: false,
    notes: faults.flatMap(({ problem, remedy }) => [problem, remedy]),
  };
}

/** A step for each outside service, from the last time that they were tried. */
export function serviceSteps(context: Context, facts: Facts): LaunchStep[] {
  const { at, trial } = facts.get('services') ?? {};
  if (at && trial?.fingerprint === servicesFingerprint(context)) {
    return trial.findings.map((finding) => stepFor(finding, at, facts));
  }
  const note = trial
    ? 'Their settings have changed since they were tried.'
    : 'Try the database, mail, file store, payments and sign-in services. Nothing is sent or changed.';
  return [
    { id: 'services', title: 'Outside services', isDone: false, notes: [note], isService: true },
  ];
}
