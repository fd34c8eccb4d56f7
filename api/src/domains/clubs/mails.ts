import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../kernel';

const example = { club: 'Example Rovers', player: 'Example Player', share: '7.5%' };
const seeClub = { label: 'See your club', path: paths.myClub };
const seeSquad = { label: 'See your squad', path: paths.squad };
const { club, player, share } = example;
const subscription = 'You pay your own subscription, which is £120 a year.';

export const squadInvitationMail = defineMail({
  id: 'squad-invitation',
  name: 'Squad invitation',
  kind: 'service',
  sentWhen: 'A club invites a player to its squad.',
  subject: '{{ club }} invites you to its squad',
  heading: 'Join {{ club }} on {{ siteName }}',
  paragraphs: [
    'Hello {{ firstName }},',
    '{{ club }} would like you in its squad on {{ siteName }}, where businesses find athletes and pay them for appearances, posts and more.',
    'You set your own rates. The club asks for {{ share }} of each fee, and nothing is agreed until you say so.',
    '{{ subscription }}',
  ],
  action: { label: 'See the invitation', path: paths.joinSquad('{{ key }}') },
  footnote: 'The link works until {{ date }}. If this is not for you, ignore it.',
  example: { club, share, subscription, firstName: 'Example', key: 'key', date: '01/03/2027' },
});

export const higherShareMail = defineMail({
  id: 'higher-share',
  name: 'Higher share',
  kind: 'service',
  sentWhen: 'A club’s share would rise, and needs the player’s consent.',
  subject: '{{ club }} asks for a higher share',
  heading: 'Your club asks for {{ share }}',
  paragraphs: [
    '{{ club }} would like {{ share }} of your booking fees. {{ subscription }}',
    'Nothing changes unless you agree.',
  ],
  action: seeClub,
  example: { club, share, subscription },
});

export const askedToJoinMail = defineMail({
  id: 'asked-to-join',
  name: 'Asked to join',
  kind: 'service',
  sentWhen: 'A player uses a club’s join link, and nobody else is waiting.',
  subject: '{{ player }} asks to join your squad',
  heading: '{{ player }} used your join link',
  paragraphs: [
    'Confirm them to add them to your squad, or remove them if they are not yours.',
    'Others may follow. We will not email you about each while someone is still waiting.',
  ],
  action: { label: 'See who is waiting', path: `${paths.squad}?status=Named` },
  example: { player },
});

export const confirmedMail = defineMail({
  id: 'squad-place-confirmed',
  name: 'Squad place confirmed',
  kind: 'service',
  sentWhen: 'A club confirms a player who asked to join it.',
  subject: 'You are in the squad of {{ club }}',
  heading: '{{ club }} has confirmed you',
  paragraphs: ['It earns {{ share }} of your new booking fees. {{ subscription }}'],
  action: seeClub,
  example: { club, share, subscription },
});

export const removedMail = defineMail({
  id: 'removed-from-a-squad',
  name: 'Removed from a squad',
  kind: 'service',
  sentWhen: 'A club ends its link with a player.',
  subject: 'Your link with {{ club }} has ended',
  heading: 'You are no longer linked to {{ club }}',
  paragraphs: ['It earns nothing from your new bookings. Your account and profile stay yours.'],
  action: seeClub,
  example: { club },
});

export const namedMail = defineMail({
  id: 'named-by-a-player',
  name: 'Named by a player',
  kind: 'service',
  sentWhen: 'A player says that they play for a club.',
  subject: '{{ player }} named your club',
  heading: '{{ player }} says they play for you',
  paragraphs: [
    'Your club earns {{ share }} of their booking fees, and need do nothing.',
    'Confirm them to show them in your squad, or remove them if they are not yours.',
  ],
  action: seeSquad,
  example: { player, share },
});

export const leftMail = defineMail({
  id: 'player-left',
  name: 'Player left',
  kind: 'service',
  sentWhen: 'A player ends their link with a club.',
  subject: '{{ player }} has left your squad',
  heading: '{{ player }} has left',
  paragraphs: ['Your club no longer earns from their new bookings, or pays for them.'],
  action: seeSquad,
  example: { player },
});

export const optionOneEndedMail = defineMail({
  id: 'option-1-ended',
  name: 'Option 1 ended',
  kind: 'service',
  sentWhen: 'A club’s subscription for its players has lapsed.',
  subject: 'Your club is now on option {{ option }}',
  heading: 'Your subscription has ended',
  paragraphs: [
    '{{ club }} no longer pays for its players, and earns {{ share }} of their new bookings.',
  ],
  action: { label: 'See your options', path: paths.partnership },
  example: { club, share, option: 2 },
});

export const verifiedMail = defineMail({
  id: 'club-verified',
  name: 'Club verified',
  kind: 'service',
  sentWhen: 'A host verifies a club.',
  subject: '{{ club }} is verified',
  heading: 'Your club is verified',
  paragraphs: [
    'The page of {{ club }} now says that it is verified, and any invitations that were waiting are on their way.',
    'If you change its name, we will need to verify it again.',
  ],
  action: seeSquad,
  example: { club },
});
