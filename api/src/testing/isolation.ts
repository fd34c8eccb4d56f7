// The entries of a domain's `testing/isolation.ts`, which `isolation.test.ts` walks.
//
// `access` repeats the route's rule, so that loosening one takes two edits. `input` is a valid
// input, or a function of the victims `{site, player, club, member, company}` and the intruder that
// makes one, setting up whatever it needs. The intruder owns an organisation of their own: a club,
// unless `as` names another of the test site's makers.

/** A call whose input names something of the victims'. It must be refused, and change nothing. */
export const theirs = (access, input = {}, { as = 'club' } = {}) => ({
  access,
  input,
  as,
  isTheirs: true,
});

/** A call that anyone may make for themselves. It must neither reveal nor change what is others'. */
export const own = (access, input = {}, { as = 'club' } = {}) => ({
  access,
  input,
  as,
  isTheirs: false,
});
