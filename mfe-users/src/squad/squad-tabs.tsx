import * as paths from '@touchline/shared/contracts/paths';
import { Tabs } from '@touchline/shared/ui';

const TABS = [
  { to: paths.squad, label: 'Players' },
  { to: paths.squadBookings, label: 'Coming bookings' },
];

export const SquadTabs = () => <Tabs label="Squad views" tabs={TABS} />;
