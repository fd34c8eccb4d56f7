import { route } from '../../../kernel';
import { checkBot, sendCode, signInAsBusiness } from '../../identity';
import { checkRequest } from './check-request';
import { sendRequest } from './send-request';

export const postingRoutes = [
  route('POST /requests/send', {
    access: 'signed-in',
    rateLimit: 'REQUEST',
    handle: async ({ caller, input }, context) => ({
      guid: await sendRequest(context, caller, input),
    }),
  }),

  route('POST /requests/requestCode', {
    access: 'public',
    rateLimit: 'CODE',
    async handle(call, context) {
      await checkBot(context, call, call.input.reCaptchaToken);
      await checkRequest(context, call.input);
      await sendCode(context, call, call.input.email, ['signup', 'login']);
    },
  }),

  route('POST /requests/sendWithCode', {
    access: 'public',
    rateLimit: 'CODE_CHECK',
    handle: (call, context) =>
      signInAsBusiness(context, call, call.input, async (sender) => ({
        guid: await sendRequest(context, sender, call.input),
      })),
  }),
];
