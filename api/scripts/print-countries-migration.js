// Prints a migration that adds the countries and currencies which a database does not have yet.
import { countries } from 'countries-list';
import { currencies } from 'countries-list/currencies';

const quote = (text) => `'${text.replaceAll("'", "''")}'`;

function insert(table, column, rows) {
  const values = rows.map((row) => `  (${row.map(quote).join(', ')})`).join(',\n');
  return `INSERT INTO "${table}" ("code", "name", "${column}", "order")
SELECT *, (SELECT count(*) FROM "${table}") + row_number() OVER (ORDER BY "name") - 1 FROM (VALUES
${values}
) AS "seed" ("code", "name", "${column}") WHERE "code" NOT IN (SELECT "code" FROM "${table}");`;
}

const inUse = new Set(Object.values(countries).flatMap(({ currency }) => currency));
const countryRows = Object.entries(countries).map(([code, { name, phone }]) => [
  code,
  name,
  `+${phone[0]}`,
]);
const currencyRows = Object.entries(currencies)
  .filter(([code]) => inUse.has(code))
  .map(([code, { name, symbol }]) => [code, name, symbol]);

console.log(`-- Made by api/scripts/print-countries-migration.js from the countries-list package (MIT).
${insert('countries', 'phone_code', countryRows)}
--> statement-breakpoint
${insert('currencies', 'symbol', currencyRows)}`);
