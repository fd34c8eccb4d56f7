/** Where the calls of each plain list are. */
export type ListPath = '/bookingtypes' | '/sports' | '/interests' | '/countries' | '/currencies';
