import { describeDeliverable } from '@touchline/shared/contracts/bookings/describe-extras';
import { AGREED } from '@touchline/shared/contracts/bookings/transitions';
import { Refusal, route } from '../../../kernel';
import { withOwnEnquiry } from '../enquiries/own-enquiry';
import { recordStep } from '../enquiries/record-step';
import { PHONE_COLUMN } from '../parties';

export const jobRoutes = [
  route('POST /enquiries/markDelivered', {
    access: 'signed-in',
    rateLimit: 'COMMENT',
    handle: ({ caller, input: { guid, what, isDone, links } }, context) =>
      withOwnEnquiry(context, caller, guid, async (booking, by) => {
        if (by !== 'player') throw new Refusal('forbidden', 'Only the player can mark this.');
        if (!AGREED.includes(booking.status)) {
          throw new Refusal(
            'conflict',
            `This enquiry is ${booking.status.toLowerCase()}, not booked.`,
          );
        }
        const deliverable = booking.deliverables?.find((each) => each.what === what);
        if (!deliverable)
          throw new Refusal('conflict', 'That is not among the agreed deliverables.');

        const all = booking.deliveries ?? [];
        const earlier = all.find((each) => each.what === what);
        const isRepeat = isDone ? earlier?.links.join() === links.join() : !earlier;
        if (isRepeat) return;

        const done = isDone ? [{ what, links, doneAt: context.clock.now().toISOString() }] : [];
        await recordStep(
          context,
          booking,
          {
            kind: 'message',
            detail: isDone ? 'deliver' : 'undeliver',
            by,
            authorId: caller.user.id,
            text: [describeDeliverable(deliverable), ...(isDone ? links : [])].join('\n'),
          },
          { deliveries: [...all.filter((each) => each !== earlier), ...done] },
        );
      }),
  }),

  route('POST /enquiries/saveDayDetails', {
    access: 'signed-in',
    rateLimit: 'COMMENT',
    handle: ({ caller, input }, context) =>
      withOwnEnquiry(context, caller, input.guid, async (booking, by) => {
        if (booking.status !== 'Booked') {
          throw new Refusal(
            'conflict',
            `This enquiry is ${booking.status.toLowerCase()}, not booked.`,
          );
        }
        const changed = [
          { column: 'venue', label: 'Venue', value: input.venue } as const,
          { column: PHONE_COLUMN[by], label: 'Phone for the day', value: input.phone } as const,
        ].flatMap(({ value, ...field }) =>
          value === undefined || value === (booking[field.column] ?? '')
            ? []
            : { ...field, value: value || null },
        );
        if (changed.length === 0) return;

        const text = changed
          .map(({ label, value }) => `${label}: ${value ?? 'removed'}`)
          .join('\n');
        await recordStep(
          context,
          booking,
          { kind: 'message', detail: 'dayDetails', by, authorId: caller.user.id, text },
          Object.fromEntries(changed.map(({ column, value }) => [column, value])),
        );
      }),
  }),
];
