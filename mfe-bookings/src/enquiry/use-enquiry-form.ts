import {
  call,
  callForReply,
  invalidate,
  isKeySpent,
  newIdempotencyKey,
  useGuardedMutation,
} from '@touchline/shared/api';
import type { CallInput, Reply } from '@touchline/shared/contracts';
import { CODE_REFUSALS, verificationCode } from '@touchline/shared/contracts/auth/verification';
import { enquiryForm, visitorEnquiryForm } from '@touchline/shared/contracts/bookings/enquiry-form';
import { SHORTLIST_KEY } from '@touchline/shared/contracts/bookings/enquiry-path';
import * as paths from '@touchline/shared/contracts/paths';
import { botCheckToken, useZodForm } from '@touchline/shared/forms';
import { useLocation, useNavigate } from '@touchline/shared/router';
import { startSession, tabStorage, useUser } from '@touchline/shared/session';
import { useEffect, useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { useSitePolicy } from '../terms/policy-note';
import { typedExtras } from '../terms/typed-terms';
import { discardDraft, hasDraft, openDraft, saveDraft, type Draft, type Topic } from './draft';

const OPENED = 'opened';

const SCHEMAS = {
  send: enquiryForm,
  requestCode: visitorEnquiryForm,
  sendWithCode: visitorEnquiryForm.extend({ code: verificationCode }),
};
export type Step = keyof typeof SCHEMAS;

const isWrongCode = (error: Error | null) =>
  Object.values<unknown>(CODE_REFUSALS).includes(error?.message);

/** The form, kept in the tab as it is typed, and whichever call comes next for this sender. */
export function useEnquiryForm(params: URLSearchParams, topics: Topic[]) {
  const navigate = useNavigate();
  const { search, state } = useLocation() as { search: string; state: unknown };
  // Marking the history entry tells a reload, or Back, from following the same link again.
  const isReturn = state === OPENED;
  useEffect(() => {
    if (!isReturn) void navigate({ search }, { replace: true, state: OPENED });
  }, [isReturn, navigate, search]);

  const [opened] = useState(() => openDraft(params, topics, isReturn));
  const [isCodeSent, setCodeSent] = useState(opened.isCodeSent ?? false);
  const visitorStep = isCodeSent ? 'sendWithCode' : 'requestCode';
  const step: Step = useUser() ? 'send' : visitorStep;

  const schema: z.ZodType<unknown, Draft> = SCHEMAS[step];
  const form = useZodForm(schema, { ...typedExtras(), ...opened });
  const policy = useSitePolicy();
  const values = useWatch({ control: form.control });
  const isTouched = Object.keys(useFormState({ control: form.control }).dirtyFields).length > 0;

  useEffect(() => {
    if (isTouched || hasDraft()) saveDraft({ ...form.getValues(), isCodeSent });
  }, [form, values, isTouched, isCodeSent]);

  async function arrive({ data, messages }: Reply<{ guids: string[]; jwtToken?: string }>) {
    const { guids, jwtToken } = data;
    discardDraft();
    tabStorage.removeItem(SHORTLIST_KEY);
    if (jwtToken) startSession(jwtToken);
    const path = guids.length === 1 ? paths.enquiry(guids.join()) : paths.enquiries;
    await navigate(path, { replace: true, state: { sentTo: guids.length, notes: messages } });
  }

  const submit = useGuardedMutation({
    async mutationFn(taken: Step) {
      // The server reads the same schemas, so it takes the values as they were typed.
      const { source, suggestedFee, isCarriedOver, isCodeSent: _, ...fields } = form.getValues();
      const typed = {
        ...fields,
        cancellation: policy,
      } as CallInput<'POST /enquiries/sendWithCode'>;
      if (taken === 'send') return arrive(await callForReply('POST /enquiries/send', typed));
      if (taken === 'sendWithCode')
        return arrive(await callForReply('POST /enquiries/sendWithCode', typed));

      await call('POST /enquiries/requestCode', {
        ...typed,
        reCaptchaToken: await botCheckToken(),
      });
      setCodeSent(true);
    },
    onError(error) {
      void invalidate('GET /enquiries/cancellationPolicy');
      if (isWrongCode(error))
        form.setError('code', { message: error.message }, { shouldFocus: true });
      if (!isKeySpent(error)) return;
      // The earlier enquiry used up a visitor's code as well as the key.
      form.setValue('key', newIdempotencyKey());
      form.setValue('code', '');
      setCodeSent(false);
    },
  });

  return {
    form,
    step,
    policy,
    submit,
    failure: isWrongCode(submit.error) ? null : submit.error,
    isCarriedOver: opened.isCarriedOver,
    changeEmail: () => setCodeSent(false),
  };
}
