import { askAll, route } from '../../../kernel';
import { dashboardPart } from '../events';

const byOrder = (one: { order: number }, other: { order: number }) => one.order - other.order;

export const getDashboardInformation = route('GET /users/getDashboardInformation', {
  access: 'signed-in',
  async handle({ caller }, context) {
    const parts = await askAll(context, dashboardPart, caller);
    return {
      highlights: parts.flatMap((part) => part.highlights ?? []),
      tasks: parts.flatMap((part) => part.tasks ?? []).sort(byOrder),
      figures: parts.flatMap((part) => part.figures ?? []).sort(byOrder),
    };
  },
});
