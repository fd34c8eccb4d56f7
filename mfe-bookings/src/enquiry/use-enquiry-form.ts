import { call, callForReply, invalidate } from '@touchline/shared/api';
import type { CallInput } from '@touchline/shared/contracts';
import { enquiryForm } from '@touchline/shared/contracts/bookings/enquiry-form';
import { SHORTLIST_KEY } from '@touchline/shared/contracts/bookings/enquiry-path';
import * as paths from '@touchline/shared/contracts/paths';
import { useLocation, useNavigate } from '@touchline/shared/router';
import { tabStorage } from '@touchline/shared/session';
import { useEffect, useState } from 'react';
import { useSending } from '../sending/use-sending';
import { useSitePolicy } from '../terms/policy-note';
import { typedExtras } from '../terms/typed-terms';
import { openDraft, storedDraft, type Draft, type Topic } from './draft';

const OPENED = 'opened';

/** The form, filled in from the link or this tab's draft, and the sending of it. */
export function useEnquiryForm(params: URLSearchParams, topics: Topic[]) {
  const navigate = useNavigate();
  const { search, state } = useLocation() as { search: string; state: unknown };
  // Marking the history entry tells a reload, or Back, from following the same link again.
  const isReturn = state === OPENED;
  useEffect(() => {
    if (!isReturn) void navigate({ search }, { replace: true, state: OPENED });
  }, [isReturn, navigate, search]);

  const [opened] = useState(() => openDraft(params, topics, isReturn));
  const policy = useSitePolicy();
  const sendable = ({ source, suggestedFee, isCarriedOver, isCodeSent, ...fields }: Draft) =>
    ({ ...fields, cancellation: policy }) as CallInput<'POST /enquiries/sendWithCode'>;

  const { form, sending } = useSending<Draft, { guids: string[] }>({
    schema: enquiryForm,
    opened: { ...typedExtras(), ...opened },
    draft: storedDraft,
    requestCode: (typed, reCaptchaToken) =>
      call('POST /enquiries/requestCode', { ...sendable(typed), reCaptchaToken }),
    send: (typed, hasCode) =>
      callForReply(
        hasCode ? 'POST /enquiries/sendWithCode' : 'POST /enquiries/send',
        sendable(typed),
      ),
    onSent({ data: { guids }, messages }) {
      tabStorage.removeItem(SHORTLIST_KEY);
      const path = guids.length === 1 ? paths.enquiry(guids.join()) : paths.enquiries;
      return navigate(path, { replace: true, state: { sentTo: guids.length, notes: messages } });
    },
    onError: () => void invalidate('GET /enquiries/cancellationPolicy'),
  });

  return { form, sending, policy, isCarriedOver: opened.isCarriedOver };
}
