/** The demo's clubs, all fictional. The first is the one that the club login runs. */
export const DEMO_TEAMS = [
  { name: 'Demo Rovers', sport: 'rugby-league', town: 'Leeds' },
  { name: 'Wharfedale Curlews', sport: 'rugby-union', town: 'Otley' },
  { name: 'Irwell Albion', sport: 'football', town: 'Manchester' },
  { name: 'Lea Bridge Wanderers', sport: 'football', town: 'London' },
  { name: 'Trent Lapwings', sport: 'cricket', town: 'Nottingham' },
  { name: 'Avon Kingfishers', sport: 'netball', town: 'Bristol' },
  { name: 'Clyde Cormorants', sport: 'basketball', town: 'Glasgow' },
  { name: 'Taff Choughs', sport: 'rugby-union', town: 'Cardiff' },
  { name: 'Tyne Kittiwakes', sport: 'athletics', town: 'Newcastle upon Tyne' },
  { name: 'Lagan Terns', sport: 'hockey', town: 'Belfast' },
  { name: 'Humber Avocets', sport: 'rugby-league', town: 'Kingston upon Hull' },
  { name: 'Rea Valley Dippers', sport: 'swimming', town: 'Birmingham' },
] as const;
