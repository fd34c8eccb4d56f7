import type { FillDeclaration } from '@touchline/shared/slots';

export default [
  {
    slot: 'athlete.sections',
    component: './profile-reviews-fill',
    access: 'public',
    order: 10,
    serverRendered: true,
  },
] satisfies FillDeclaration[];
