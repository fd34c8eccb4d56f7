import { describeInvoice } from '@touchline/shared/contracts/invoices/describe-invoice';
import type { Context, Download } from '../../../kernel';
import type { StoredInvoice } from '../tables';

const TYPE = 'application/pdf';

async function pdfOf(invoice: StoredInvoice) {
  // The library takes nearly half a second to load, which start-up need not wait for.
  const { drawInvoice } = await import('./draw-invoice');
  return drawInvoice(describeInvoice(invoice), invoice.issuedAt);
}

/** An invoice or a credit note as a PDF, drawn from what was kept when it was issued. */
export const invoiceFile = (invoice: StoredInvoice): Download => ({
  name: `${invoice.number}.pdf`,
  type: TYPE,
  async *stream() {
    yield await pdfOf(invoice);
  },
});

/** The PDF for a mail. If it cannot be drawn, the invoice and its booking must still go ahead. */
export async function attachmentsOf({ log }: Context, invoice: StoredInvoice) {
  try {
    const content = (await pdfOf(invoice)).toString('base64');
    const filename = invoiceFile(invoice).name;
    return [{ filename, contentType: TYPE, content, encoding: 'base64' as const }];
  } catch (error) {
    log.error({ err: error, invoice: invoice.number }, 'An invoice was mailed without its PDF');
    return [];
  }
}
