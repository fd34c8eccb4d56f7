/** The longest town or postcode that anyone may type. */
export const MAX_PLACE_LENGTH = 100;
