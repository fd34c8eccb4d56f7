import { Refusal } from '../../../kernel';

/** A fault of the whole sheet, worded for the person who made it. */
export class SheetError extends Refusal {
  constructor(message: string) {
    super('invalid', message);
  }
}
