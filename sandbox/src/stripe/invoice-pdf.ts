import { buffer } from 'node:stream/consumers';
import { formatDate, formatInvoiceTotal, SECOND } from '@touchline/shared/contracts';
import type { Invoice } from './records';

/** An invoice as a one-page PDF, marked as a test. */
export async function invoicePdf(invoice: Invoice): Promise<Buffer> {
  // Loading the library takes long enough to be felt at every start.
  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({ size: 'A4', margin: 64 });
  const line = (label: string, amount: number) => {
    const { y } = pdf;
    pdf.text(formatInvoiceTotal(amount, invoice.currency), 64, y, { align: 'right' });
    pdf.text(label, 64, y, { width: 360 }).moveDown(0.5);
  };

  pdf
    .font('Helvetica-Bold')
    .fontSize(24)
    .text(`Invoice ${invoice.number ?? ''}`);
  pdf.fontSize(11).fillColor('#7A4B00').text('TEST INVOICE. No money changed hands.').moveDown();
  pdf.font('Helvetica').fillColor('black').text(`Billed to: ${invoice.customer_name}`);
  const { line1, city, postal_code } = invoice.customer_address ?? {};
  if (line1) pdf.text([line1, city, postal_code].join(', '));
  pdf.text(`Date: ${formatDate(invoice.created * SECOND)}`);
  pdf.text(`Status: ${invoice.status ?? ''}`).moveDown(2);
  for (const { description, amount } of invoice.lines.data) line(description, amount);
  const [rate] = invoice.default_tax_rates ?? [];
  const [tax] = invoice.total_taxes ?? [];
  if (rate && tax) {
    line('Total excluding tax', invoice.total - tax.amount);
    line(`${rate.display_name} (${rate.percentage}%, included)`, tax.amount);
  }
  pdf.font('Helvetica-Bold');
  line('Total', invoice.total);

  pdf
    .font('Helvetica')
    .fontSize(9)
    .moveDown(3)
    .text(invoice.footer ?? '');
  pdf.end();
  return buffer(pdf);
}
