import { describeJob } from '@touchline/shared/contracts/requests/describe-job';
import * as paths from '@touchline/shared/contracts/paths';
import { defineMail } from '../../kernel';
import type { describeRequests } from './describe-requests';

type Described = Awaited<ReturnType<typeof describeRequests>>[number];

/** What every mail about one request says of it. */
export const mailVariables = (request: Described) => ({
  guid: request.guid,
  buyer: request.buyerName,
  topic: request.topic,
  brief: request.brief,
  job: describeJob(request).map(({ label, value }) => `${label}: ${value.replaceAll('\n', '; ')}`),
});

const request = {
  guid: 'example',
  buyer: 'The Corner Bistro',
  topic: 'Appearances',
  brief: 'Would you open our new terrace?',
  job: ['When: A Saturday in March 2027', 'Where: Leeds', 'Budget: £500'],
};

/** A blank line starts a new paragraph. */
const eachOf = (list: string) => `{{ ${list} | join: "\\n\\n" }}`;

const toBuyer = {
  kind: 'service',
  action: { label: 'Open your request', path: paths.request('{{ guid }}') },
  footnote: 'No password? Choose "Email me a code" when you log in.',
} as const;

const toPlayer = {
  kind: 'service',
  quote: '{{ brief }}',
  action: { label: 'Offer my price', path: paths.opportunity('{{ guid }}') },
} as const;

export const sentMail = defineMail({
  id: 'request-sent',
  ...toBuyer,
  name: 'Request sent',
  sentWhen: 'A business asks for offers. It is their receipt.',
  subject: 'Your request is open: {{ topic }}',
  heading: 'Your request is open',
  paragraphs: [
    '{{ topic }}. It takes offers until {{ until }}, and we will email you each one. Nothing is booked until you accept.',
    eachOf('job'),
  ],
  quote: '{{ brief }}',
  example: { ...request, until: '15/02/2027' },
});

export const namedMail = defineMail({
  id: 'quote-wanted',
  ...toPlayer,
  name: 'Quote wanted',
  sentWhen: 'A business asks a player, by name, for a quote.',
  subject: '{{ buyer }} would like a quote: {{ topic }}',
  heading: '{{ buyer }} would like your price',
  paragraphs: ['{{ topic }}.', eachOf('job')],
  example: request,
});

export const clubMail = defineMail({
  id: 'squad-request',
  name: 'Request to a club',
  kind: 'service',
  sentWhen: "A business asks a club's squad for offers. It goes to the club's owner.",
  subject: '{{ buyer }} is looking for one of your players: {{ topic }}',
  heading: '{{ buyer }} has asked for your squad',
  paragraphs: [
    '{{ topic }}.',
    eachOf('job'),
    'Your listed players can see it and make offers. You can nudge those who would suit it.',
  ],
  quote: '{{ brief }}',
  action: { label: 'Choose players to nudge', path: paths.squadRequest('{{ guid }}') },
  example: request,
});

export const nudgeMail = defineMail({
  id: 'request-nudge',
  ...toPlayer,
  name: 'Nudge from a club',
  sentWhen: 'A club points one of its players to a request.',
  subject: '{{ club }} thinks this would suit you: {{ topic }}',
  heading: '{{ club }} has a job in mind for you',
  paragraphs: ['{{ topic }}, for {{ buyer }}.', eachOf('job')],
  example: { ...request, club: 'Otley Rovers' },
});

export const digestMail = defineMail({
  id: 'request-digest',
  name: 'New opportunities',
  kind: 'service',
  sentWhen: 'There are new requests that fit a player. It goes at most once a day.',
  subject: 'New work that fits you on {{ siteName }}',
  heading: 'Businesses are asking for offers',
  paragraphs: [eachOf('requests'), '{{ more }}'],
  action: { label: 'See your opportunities', path: paths.opportunities },
  footnote: 'To stop these emails, turn off "Email me new opportunities" on that page.',
  example: {
    requests: ['Appearances in Leeds. A Saturday in March 2027. Budget £500.'],
    more: 'There are more on the site.',
  },
});

export const expiredMail = defineMail({
  id: 'request-expired',
  ...toBuyer,
  name: 'Request expired',
  sentWhen: 'A request runs out of time before it is filled.',
  subject: 'Your request has ended: {{ topic }}',
  heading: 'Your request has ended',
  paragraphs: ['{{ topic }}. {{ outcome }}', 'You can post it again, as it was or with changes.'],
  example: { guid: 'example', topic: 'Appearances', outcome: 'Nobody made an offer.' },
});

export const removedMail = defineMail({
  id: 'request-removed',
  name: 'Request removed',
  kind: 'service',
  sentWhen: 'A host removes a request. It goes to the business that made it.',
  subject: 'Your request has been removed from {{ siteName }}',
  heading: 'Your request has been removed',
  paragraphs: [
    'We have taken down your request for {{ topic }}. Any booking that you have already made stands.',
  ],
  quote: '{{ reason }}',
  action: { label: 'Contact support', path: paths.support },
  example: { topic: 'Appearances', reason: 'We do not carry adverts for betting.' },
});
