import * as paths from '@touchline/shared/contracts/paths';
import {
  describeBookingRules,
  type BookingRules,
} from '@touchline/shared/contracts/settings/booking-rules';
import { Link } from '@touchline/shared/router';
import { Card, Stack, Text } from '@touchline/shared/ui';

function answersFor(rules: BookingRules): Record<string, string> {
  const words = describeBookingRules(rules);
  const ifCards = (text: string) => (rules.takesCards ? `${text} ` : '');
  return {
    'I need to cancel': `Open the booking and cancel it before the start. If the athlete cancels, nothing is owed. A business owes nothing until ${words.freeCancellation} before the start, and after that ${words.lateCancellationShare} of the fee and no travel costs. Your booking shows the policy that you agreed.`,
    'Someone did not turn up': `Report a problem on the booking once it has started. Do it within ${words.timeToConfirm} of the end, as it may then complete by itself.`,
    'We disagree about the work':
      'Report a problem on the booking, and say what happened in its messages. We read them, settle it for all, part or none of the fee, and tell both sides.',
    'When do I pay?': `${ifCards(`By card, on booking or ${words.cardDueBefore} before the start if that is later. We hold the money until the booking is completed.`)}A booking that is paid directly is due ${words.timeToPayDirectly} after it is completed.`,
    'How do I get a refund?': `${ifCards('Whatever you paid by card and no longer owe goes back to that card by itself, with a credit note.')}If you paid the athlete directly, ask them to return it, as we never held that money.`,
  };
}

export function BookingHelp({ rules }: { rules: BookingRules }) {
  return (
    <Card title="Cancellations, problems and refunds">
      {Object.entries(answersFor(rules)).map(([question, answer]) => (
        <Stack key={question} gap={4}>
          <h3>{question}</h3>
          <Text muted>{answer}</Text>
        </Stack>
      ))}
      <p>
        <Link to={paths.enquiries}>Open your bookings</Link>
      </p>
    </Card>
  );
}
