import type { Side } from '@touchline/shared/contracts/bookings/transitions';
import type { Context, MailTemplate } from '../../kernel';
import { loadParties, referenceOf } from '../bookings';
import type { Enquiry } from '../bookings/tables';

/** What every mail about a sum of a booking's money says, and a way to send one to either side. */
export async function bookingMailer({ db, mail }: Context, enquiry: Enquiry, amount: string) {
  const { names, ...parties } = await loadParties(db, enquiry);
  const { guid, topic, id } = enquiry;
  const variables = { ...names, guid, topic, amount, reference: referenceOf(id) };

  async function send<More extends object>(
    side: Side,
    template: MailTemplate<typeof variables & More>,
    more: NoInfer<Omit<More, keyof typeof variables>>,
  ) {
    const to = parties[side]?.user.email;
    if (to) await mail.send(to, template, { ...variables, ...(more as More) });
  }
  return { send, variables };
}
