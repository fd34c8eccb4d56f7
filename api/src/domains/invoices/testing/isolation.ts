import { own, theirs } from '../../../testing/isolation';
import { aboutBooking } from '../../bookings/testing/isolation';

const byCompany = { rightful: 'company' };

export default {
  'GET /invoices/forBooking': theirs('signed-in', aboutBooking('Booked'), byCompany),
  'GET /invoices/pdf': theirs(
    'signed-in',
    async (victims) => {
      const booking = await aboutBooking('Completed')(victims);
      const { invoices } = await victims.company.call('GET /invoices/forBooking', booking);
      return { guid: invoices[0].guid };
    },
    byCompany,
  ),
  'POST /invoices/setOrderNumber': theirs(
    'signed-in',
    aboutBooking('Booked', { orderNumber: 'PO-1' }),
    byCompany,
  ),
  'POST /invoices/correct': theirs('signed-in', aboutBooking('Completed'), byCompany),
  'GET /invoices/details': own('administrator'),
  'POST /invoices/saveDetails': own('administrator', { address: '1 High Street' }),
  'GET /tax/year': own('signed-in'),
  'GET /tax/yearCsv': own('signed-in'),
  'GET /tax/sellers': theirs('host'),
  'GET /tax/sellersCsv': theirs('host'),
};
