import { strToU8, zipSync } from 'fflate';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The XML of a sheet's rows. */
export const rowsXml = (rows) =>
  rows
    .map((cells, index) => {
      const written = cells.map(
        (text, column) =>
          `<c r="${'ABCDEFGH'[column]}${index + 1}" t="inlineStr"><is><t>${text}</t></is></c>`,
      );
      return `<row r="${index + 1}">${written.join('')}</row>`;
    })
    .join('');

/** The smallest .xlsx file with these sheets, each given as the XML of its rows. */
export function aWorkbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="id${n}"/>`)}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((_, n) => `<Relationship Id="id${n}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    ],
    ...Object.values(sheets).map((rows, n) => [
      `xl/worksheets/${n}.xml`,
      `<worksheet xmlns:r="${RELATIONSHIPS}"><sheetData>${rows}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
