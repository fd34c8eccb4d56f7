import { route } from '../../../kernel';
import { checkBot, sendCode, signInAsBusiness } from '../../identity';
import { sitePolicy } from '../terms';
import { checkBrief, sendBrief } from './send-brief';

export const sendRoutes = [
  route('GET /enquiries/cancellationPolicy', {
    access: 'public',
    handle: (_, { settings }) => sitePolicy(settings),
  }),

  route('POST /enquiries/send', {
    access: 'signed-in',
    inPerson: true,
    rateLimit: 'ENQUIRY',
    handle: async ({ caller, input }, context) => ({
      guids: await sendBrief(context, caller, input),
    }),
  }),

  route('POST /enquiries/requestCode', {
    access: 'public',
    rateLimit: 'CODE',
    async handle(call, context) {
      await checkBot(context, call, call.input.reCaptchaToken);
      await checkBrief(context, call.input);
      await sendCode(context, call, call.input.email, ['signup', 'login']);
    },
  }),

  route('POST /enquiries/sendWithCode', {
    access: 'public',
    rateLimit: 'CODE_CHECK',
    handle: (call, context) =>
      signInAsBusiness(context, call, call.input, async (sender) => ({
        guids: await sendBrief(context, sender, call.input),
      })),
  }),
];
