import { formatPence } from '@touchline/shared/contracts';
import { priceWithVat } from '@touchline/shared/contracts/bookings/split-price';
import { termsForm } from '@touchline/shared/contracts/bookings/terms-form';
import { Alert } from '@touchline/shared/ui';
import { useWatch } from 'react-hook-form';
import { useChosenPlayers } from './use-chosen-players';

const money = termsForm.pick({ fee: true, travel: true });

/** What the typed offer comes to with those of the chosen players who add VAT. */
export function VatNote() {
  const { data } = money.safeParse(useWatch());
  const registered = useChosenPlayers().flatMap(({ athlete }) =>
    athlete?.vatPercent ? athlete : [],
  );
  const vatPercent = registered[0]?.vatPercent;
  if (!vatPercent) return null;

  const names = new Intl.ListFormat('en-GB').format(registered.map(({ name }) => name));
  const adds = `${names} ${registered.length > 1 ? 'add' : 'adds'} ${vatPercent}% VAT`;
  const total =
    data && priceWithVat({ feePence: data.fee, travelPence: data.travel ?? 0, vatPercent });
  return (
    <Alert
      tone="info"
      messages={[total ? `${adds}, which makes ${formatPence(total)}.` : `${adds}.`]}
    />
  );
}
