import { isKeySpent, newIdempotencyKey, useGuardedMutation } from '@touchline/shared/api';
import type { Reply } from '@touchline/shared/contracts';
import { CODE_REFUSALS, verificationCode } from '@touchline/shared/contracts/auth/verification';
import { visitorDetails } from '@touchline/shared/contracts/bookings/enquiry-form';
import { botCheckToken, useZodForm } from '@touchline/shared/forms';
import { startSession, useUser, type tabDraft } from '@touchline/shared/session';
import { useEffect, useState } from 'react';
import { useFormState, useWatch, type DefaultValues, type Path } from 'react-hook-form';
import type * as z from 'zod';

type Step = 'send' | 'requestCode' | 'sendWithCode';

const FIELDS_OF_STEP: Record<Step, z.ZodRawShape> = {
  send: {},
  requestCode: visitorDetails,
  sendWithCode: { ...visitorDetails, code: verificationCode },
};

interface Sendable {
  key: string;
  code?: string;
  isCodeSent?: boolean;
}

interface SendingOptions<Draft, Sent> {
  /** The form of someone who is signed in. A visitor's has their details too. */
  schema: z.ZodObject;
  opened: Partial<Draft>;
  draft: ReturnType<typeof tabDraft<Partial<Draft>>>;
  /** The server reads the same schemas, so these take the values as they were typed. */
  requestCode: (typed: Draft, reCaptchaToken: string | null) => Promise<unknown>;
  send: (typed: Draft, hasCode: boolean) => Promise<Reply<Sent>>;
  onSent: (reply: Reply<Sent>) => unknown;
  onError?: () => void;
}

const isWrongCode = (error: Error | null) =>
  Object.values<unknown>(CODE_REFUSALS).includes(error?.message);

/** A form that a visitor sends with one emailed code. It is kept in the tab as it is typed. */
export function useSending<Draft extends Sendable, Sent extends object>(
  options: SendingOptions<Draft, Sent & { jwtToken?: string }>,
) {
  const { opened, draft } = options;
  const [isCodeSent, setCodeSent] = useState(opened.isCodeSent ?? false);
  const visitorStep = isCodeSent ? 'sendWithCode' : 'requestCode';
  const step: Step = useUser() ? 'send' : visitorStep;

  const schema = options.schema.extend(FIELDS_OF_STEP[step]) as z.ZodType<unknown, Draft>;
  const form = useZodForm(schema, opened as DefaultValues<Draft>);
  const values = useWatch({ control: form.control });
  const isTouched = Object.keys(useFormState({ control: form.control }).dirtyFields).length > 0;

  useEffect(() => {
    if (!isTouched && !draft.read()) return;
    draft.save({ ...form.getValues(), code: undefined, isCodeSent });
  }, [draft, form, values, isTouched, isCodeSent]);

  const submit = useGuardedMutation({
    async mutationFn(taken: Step) {
      if (taken === 'requestCode') {
        await options.requestCode(form.getValues(), await botCheckToken());
        setCodeSent(true);
        return;
      }
      const reply = await options.send(form.getValues(), taken === 'sendWithCode');
      draft.discard();
      if (reply.data.jwtToken) startSession(reply.data.jwtToken);
      await options.onSent(reply);
    },
    onError(error) {
      options.onError?.();
      if (isWrongCode(error)) {
        form.setError('code' as Path<Draft>, { message: error.message }, { shouldFocus: true });
      }
      if (!isKeySpent(error)) return;
      // The earlier sending used up a visitor's code as well as the key.
      const renewed = { ...form.getValues(), key: newIdempotencyKey(), code: '' };
      form.reset(renewed, { keepDefaultValues: true });
      setCodeSent(false);
    },
  });

  const sending = {
    step,
    isPending: submit.isPending,
    failure: isWrongCode(submit.error) ? null : submit.error,
    submit: () => submit.mutate(step),
    resendCode: () => submit.mutate('requestCode'),
    changeDetails: () => setCodeSent(false),
  };
  return { form, sending };
}

export type Sending = ReturnType<typeof useSending>['sending'];
