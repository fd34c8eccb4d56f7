import { Document, Page, renderToBuffer, Text, View, type Styles } from '@react-pdf/renderer';
import type { InvoiceWording } from '@touchline/shared/contracts/invoices/describe-invoice';
import { createElement, type ReactNode } from 'react';
import { drawable, FONT_FAMILIES } from './fonts';

type Style = Styles[string];
type Line = InvoiceWording['total'];

const COLOURS = { ink: '#0C1A17', muted: '#4D5B56', pitch: '#0B5D3F', hairline: '#D5D9D3' };
const PAGE: Style = { padding: 50, fontFamily: FONT_FAMILIES, fontSize: 10, color: COLOURS.ink };
const ROW: Style = { flexDirection: 'row', gap: 24 };
const COLUMN: Style = { flexGrow: 1, flexBasis: 0, gap: 3 };
const RULED: Style = { paddingVertical: 8, borderBottom: `1 solid ${COLOURS.hairline}` };
const BOLD: Style = { fontWeight: 'bold' };

const box = (style: Style, ...children: ReactNode[]) => createElement(View, { style }, ...children);
const text = (words: string, style?: Style) => createElement(Text, { style }, drawable(words));
const heading = (words: string) => text(words, { ...BOLD, fontSize: 9, color: COLOURS.muted });

const block = (title: string, lines: string[], style = COLUMN) =>
  box(style, heading(title), ...lines.map((line) => text(line)));

const amount = ({ label, value }: Line, style: Style) =>
  box({ ...ROW, ...style }, text(label, COLUMN), text(value));

function layOut(invoice: InvoiceWording) {
  const { title, facts, from, to, reason, items, subtotals, total, howToPay } = invoice;
  return box(
    { gap: 26 },
    text(title, {
      ...BOLD,
      fontSize: 22,
      paddingBottom: 10,
      borderBottom: `3 solid ${COLOURS.pitch}`,
    }),
    box(ROW, block('From', from), block('To', to)),
    box(
      { ...ROW, flexWrap: 'wrap' },
      ...facts.map(({ label, value }) => block(label, [value], { gap: 3, minWidth: 105 })),
    ),
    reason && text(reason),
    box(
      {},
      box(
        { ...ROW, ...RULED, justifyContent: 'space-between' },
        heading('Description'),
        heading('Amount'),
      ),
      ...items.map((item) => amount(item, RULED)),
      box(
        { marginLeft: '55%', marginTop: 6 },
        ...subtotals.map((line) => amount(line, { paddingVertical: 4 })),
        amount(total, {
          ...BOLD,
          fontSize: 13,
          marginTop: 4,
          paddingTop: 8,
          borderTop: `1 solid ${COLOURS.ink}`,
        }),
      ),
    ),
    howToPay.length > 0 && block('How to pay', howToPay, { gap: 3 }),
  );
}

/** An A4 page, or more if the words need them. */
export const drawInvoice = (invoice: InvoiceWording, issuedAt: Date) =>
  renderToBuffer(
    createElement(
      Document,
      { title: invoice.title, language: 'en-GB', creationDate: issuedAt },
      createElement(Page, { size: 'A4', style: PAGE }, layOut(invoice)),
    ),
  );
