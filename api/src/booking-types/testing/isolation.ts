import { listEntries } from '../../reference-lists/testing/isolation';

export default listEntries('/bookingtypes');
