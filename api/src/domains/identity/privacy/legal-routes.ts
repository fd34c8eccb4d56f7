import { bookingRulesOf } from '@touchline/shared/contracts/settings/booking-rules';
import { fillLegalText } from '@touchline/shared/contracts/settings/legal-text';
import { eq } from 'drizzle-orm';
import { audit, Refusal, route } from '../../../kernel';
import { users } from '../users/tables';

export const legalRoutes = [
  route('GET /legal/get', {
    access: 'public',
    handle: ({ input }, { settings }) => ({
      markdown: fillLegalText(
        input.text === 'terms' ? settings.TERMS_TEXT : settings.PRIVACY_TEXT,
        settings,
        bookingRulesOf(settings),
      ),
    }),
  }),

  route('POST /legal/agreeToPrivacyPolicy', {
    access: 'signed-in',
    inPerson: true,
    handle: ({ input: { version }, caller }, context) =>
      context.db.transaction(async (db) => {
        if (version !== context.settings.PRIVACY_POLICY_VERSION) {
          throw new Refusal('conflict', 'The privacy policy has changed again. Reload to read it.');
        }
        await db
          .update(users)
          .set({ privacyPolicyVersion: version, privacyPolicyAgreedDate: context.clock.now() })
          .where(eq(users.id, caller.user.id));
        await audit(context, 'privacy.agreed', caller, { details: { version } });
      }),
  }),
];
