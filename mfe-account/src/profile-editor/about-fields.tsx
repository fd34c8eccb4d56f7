import { PROFILE_LIMITS, SOCIAL_NETWORKS } from '@touchline/shared/contracts/talent/talent-rules';
import { TextareaField, TextField, useField } from '@touchline/shared/forms';
import { Card, Checkbox, Fieldset, Grid } from '@touchline/shared/ui';
import type { Options } from './form-values';

function InterestsField({ interests }: Pick<Options, 'interests'>) {
  const { value, onChange, error } = useField<string[]>('interests');
  const chosen = value ?? [];
  const toggle = (slug: string) =>
    onChange(chosen.includes(slug) ? chosen.filter((each) => each !== slug) : [...chosen, slug]);

  return (
    <Fieldset
      label="Interests"
      optional
      hint={`Choose up to ${PROFILE_LIMITS.interests}.`}
      error={error}
    >
      <Grid gap={4} min={180}>
        {interests.map(({ slug, name }) => (
          <Checkbox
            key={slug}
            label={name}
            checked={chosen.includes(slug)}
            onChange={() => toggle(slug)}
          />
        ))}
      </Grid>
    </Fieldset>
  );
}

export function AboutFields({ options }: { options: Options }) {
  return (
    <>
      <Card title="About you">
        <TextareaField
          name="story"
          label="Your story"
          optional
          rows={6}
          hint="Your career, what you care about, and what you bring to a room."
        />
        <InterestsField interests={options.interests} />
      </Card>
      <Card
        title="Social"
        description="Type a username or paste a link. All of these are optional."
      >
        <Grid min={180}>
          {Object.entries(SOCIAL_NETWORKS).map(([network, { label }]) => (
            <TextField
              key={network}
              name={`socialLinks.${network}`}
              label={label}
              autoCapitalize="none"
            />
          ))}
          <TextField name="socialFollowing" label="Followers in total" placeholder="12,500" />
        </Grid>
      </Card>
    </>
  );
}
