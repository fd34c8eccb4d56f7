export { newEmail, PASSWORD } from './people';
export { startTestSite } from './start-test-site';
