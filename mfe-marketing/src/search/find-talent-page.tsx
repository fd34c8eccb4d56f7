import { Page, Tabs, Text } from '@touchline/shared/ui';
import { AthleteSearch } from './athlete-search';
import { TeamSearch } from './team-search';
import { useFilters } from './use-filters';

export default function FindTalentPage() {
  const filters = useFilters();
  const isTeams = filters.applied.kind === 'teams';

  return (
    <Page
      title="Find Talent"
      subtitle="See who fits, how far away they are and what it would cost."
    >
      <Tabs
        label="Search for"
        tabs={[
          { label: 'Athletes', to: filters.pathWith({ kind: null }), current: !isTeams },
          { label: 'Teams', to: filters.pathWith({ kind: 'teams' }), current: isTeams },
        ]}
      />
      {isTeams ? <TeamSearch filters={filters} /> : <AthleteSearch filters={filters} />}
      <Text muted small>
        Distances are as the crow flies. Place data from{' '}
        <a href="https://www.geonames.org">GeoNames</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>.
      </Text>
    </Page>
  );
}
