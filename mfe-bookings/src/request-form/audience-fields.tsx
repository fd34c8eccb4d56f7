import { useCall } from '@touchline/shared/api';
import type { CallOutput } from '@touchline/shared/contracts';
import { BOOKING_LIMITS } from '@touchline/shared/contracts/bookings/booking-rules';
import { CAREER_LABELS, CATEGORY_LABELS } from '@touchline/shared/contracts/talent/talent-rules';
import { FieldRow, RadioField, SelectField, useField } from '@touchline/shared/forms';
import { Card } from '@touchline/shared/ui';
import { PlayerChooser } from '../enquiry/player-chooser';

type Options = CallOutput<'GET /talent/options'>;

const HOW_MANY = Array.from({ length: BOOKING_LIMITS.players }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function OpenFilters({ options: { sports, sportFamilies } }: { options: Options }) {
  const choices = [...sportFamilies, ...sports]
    .map(({ slug, name }) => ({ value: slug, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label));
  return (
    <FieldRow>
      <SelectField name="sport" label="Sport" placeholder="Any sport" options={choices} />
      <SelectField
        name="career"
        label="Career"
        placeholder="Current or former"
        options={optionsOf(CAREER_LABELS)}
      />
      <SelectField
        name="category"
        label="Category"
        placeholder="Men's or women's"
        options={optionsOf(CATEGORY_LABELS)}
      />
    </FieldRow>
  );
}

export function AudienceFields({ params, options }: { params: URLSearchParams; options: Options }) {
  const audience = useField('audience').value;
  const guid = useField('club').value ?? '';
  const club = useCall('GET /talent/club', { guid, page: 1 }, { enabled: Boolean(guid) });
  const squad = {
    value: 'club',
    label: club.data?.name ?? 'The club',
    description: 'Its squad sees it, and the club can pick players out.',
  };

  return (
    <>
      <Card title="Who to ask">
        <RadioField
          name="audience"
          label="Send it to"
          options={[
            ...(guid ? [squad] : []),
            {
              value: 'open',
              label: 'Every player who fits',
              description: 'Those who do this work near the place, now or when they join.',
            },
            { value: 'players', label: 'Players I choose', description: 'Only they see it.' },
          ]}
        />
        {audience === 'open' && <OpenFilters options={options} />}
        {audience !== 'players' && (
          <SelectField name="wanted" label="How many players do you need?" options={HOW_MANY} />
        )}
      </Card>
      {audience === 'players' && <PlayerChooser params={params} />}
    </>
  );
}
