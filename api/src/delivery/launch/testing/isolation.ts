import { theirs } from '../../../testing/isolation';

export default {
  'GET /launch/checklist': theirs('host'),
  'POST /launch/tryServices': theirs('host'),
  'POST /launch/declare': theirs('host', { id: 'backup', isMade: true }),
};
