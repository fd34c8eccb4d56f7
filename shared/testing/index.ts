export { fakeApi, inputsOf, networkFailure, refusal, reply } from './fake-api';
export { aPicture, fakePictures } from './fake-pictures';
export { aTenant, aTenantStatus, aToken, CONFIGURATION } from './fixtures';
export { offerGoogle, returnFromGoogle } from './google';
export { configure, renderPage, signIn } from './render-page';
export { fill } from './fill';
export { anAthlete, TALENT_OPTIONS } from './talent-fixtures';
