import fc from 'fast-check';
import { DAY } from '../constants';
import { dateOfBirth, isOldEnough } from './date-of-birth';
import { handle } from './handle';
import { firstName } from './name';
import { newPassword } from './password';
import { phone } from './phone';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const textOf = (letters, lengths) => fc.string({ unit: fc.constantFrom(...letters), ...lengths });

describe('a handle', () => {
  it('is 4 to 20 letters, numbers and inner, single underscores', () => {
    holds(textOf('aaaaaZZZZZ77777___-é', { maxLength: 24, size: 'max' }), (text) => {
      const isRightLength = text.length >= 4 && text.length <= 20;
      const hasStray = ['-', 'é', '__'].some((stray) => text.includes(stray));
      const isValid = isRightLength && !hasStray && !text.startsWith('_') && !text.endsWith('_');
      return handle.safeParse(text).success === isValid;
    });
  });

  it('may be typed with its @', () => {
    expect(handle.parse(' @Sam_9 ')).toBe('Sam_9');
  });
});

describe('age', () => {
  it('reaches 18 on the 6,575th whole day, at any time of day', () => {
    const [days, time] = [fc.integer({ min: 6570, max: 6580 }), fc.nat(DAY - 1)];
    holds(fc.nat(20_000), days, time, (birthday, age, ms) => {
      const born = new Date(birthday * DAY).toISOString().slice(0, 10);
      return isOldEnough(born, new Date((birthday + age) * DAY + ms)) === age >= 6575;
    });
  });

  it.each(['2001-02-29', '31/12/1990', '0090-01-01', 'soon'])('is not reckoned from %s', (text) => {
    expect(dateOfBirth.safeParse(text).error.issues).toMatchObject([{ message: 'Invalid date' }]);
  });
});

describe('a phone number', () => {
  it('is the same however its prefix and spacing are typed', () => {
    const prefix = fc.constantFrom('0', '+44', '+44 ', '+44 (0)', '0044 ', ' 0');
    const digits = textOf('0123456789', { minLength: 6, maxLength: 6 });
    holds(prefix, fc.constantFrom('', ' ', '-', '.', '\u00a0'), digits, (start, gap, end) => {
      expect(phone.parse(`${start}7400${gap}${end} `)).toBe(`+447400${end}`);
    });
  });

  it('is refused, empty or in E.164 form, whatever is typed', () => {
    holds(
      fc.oneof(fc.string(), textOf('0123456789 +()', { minLength: 9, maxLength: 14 })),
      (text) => {
        const { success, data } = phone.safeParse(text);
        return !success || /^(\+\d{7,17})?$/.test(data);
      },
    );
  });

  it.each(['07700 900123', '12345', 'call me'])('cannot be %s', (text) => {
    expect(phone.safeParse(text).error.issues).toMatchObject([
      { message: 'Please enter a valid phone number' },
    ]);
  });
});

it('keeps a name on one line', () => {
  holds(textOf('ab \t\r\n\u2028\u0085\u001b'), (text) =>
    /^x( ?[ab])*$/.test(firstName.parse(`x${text}`)),
  );
});

it.each([
  ['Abcd1!', true],
  ['Éclair 9', true],
  ['Abc1!', false],
  ['abcde1!', false],
  ['Abcdef!', false],
  ['Abcdef1', false],
])('holds the password %s to the policy', (password, isValid) => {
  expect(newPassword(6).safeParse(password).success).toBe(isValid);
});
