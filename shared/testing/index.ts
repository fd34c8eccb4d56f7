export { aMembership, anOrganisation, aSubscription, aUser } from './account-fixtures';
export { aThread, aThreadEvent, BOOKING_TERMS } from './booking-fixtures';
export { fakeApi, inputsOf, networkFailure, offContract, refusal, reply } from './fake-api';
export { aPendingFile, aPicture, aPreset, fakePictures } from './fake-pictures';
export { aGuid, aTenant, aTenantStatus, aToken, CONFIGURATION, listOf } from './fixtures';
export { offerGoogle, returnFromGoogle } from './google';
export { aPost, pageOf } from './post-fixtures';
export { configure, renderPage, signIn, switchOn } from './render-page';
export { anOffer, aRequest } from './request-fixtures';
export { fill } from './fill';
export {
  aChecklist,
  aMatch,
  anAthlete,
  anOwnProfile,
  searchResults,
  TALENT_OPTIONS,
} from './talent-fixtures';
