import { pendingPicture } from '../../media/testing/pending-picture';
import { newEmail } from '../../testing';
import { own, theirs } from '../../testing/isolation';

const DETAILS = { firstName: 'New', lastName: 'Name', dateOfBirth: '1990-01-01' };

const aMember =
  (fields) =>
  ({ member: { user } }) => ({ id: user.id, guid: user.guid, ...fields });
const anAccount = ({ club, member }) => ({
  ...DETAILS,
  email: newEmail(),
  id: member.user.id,
  tenantId: club.tenant.id,
});
const promotion = aMember({ userRole: 1, loginEnabled: false });

export default {
  'GET /users/get': theirs('signed-in', aMember()),
  'GET /users/getByGuid': theirs('signed-in', aMember()),
  'GET /users/getUserSignupData': own('signed-in'),
  'GET /users/handleExists': own('public', ({ player }) => ({ value: player.user.handle })),
  'POST /users/updatePersonalDetails': own('signed-in', aMember(DETAILS)),
  'POST /users/updatePreferences': own(
    'signed-in',
    aMember({ consentToHelpEmails: true, consentToMarketingEmails: true }),
  ),
  'POST /users/setConsentToHelpEmails': theirs('signed-in', aMember({ value: true })),
  'POST /users/setConsentToMarketingEmails': theirs('signed-in', aMember({ value: true })),
  'POST /users/confirmAvatarFileUpload': theirs('signed-in', async ({ player }) => ({
    fileStorageId: await pendingPicture(player, 'avatar'),
  })),
  'DELETE /users/deleteAvatarFile': theirs('signed-in', aMember()),
  'GET /users/getUserBookingTypesIdList': theirs('signed-in', aMember()),
  'POST /users/updateUserBookingTypes': theirs('signed-in', ({ player }) => ({
    userId: player.user.id,
    bookingTypeIds: [1, 2, 3],
  })),
  'POST /users/list': own('administrator'),
  'GET /users/getSelectList': own('signed-in'),
  'GET /users/getUserEditDetails': theirs('administrator', aMember()),
  'POST /users/updateUserDetails': theirs('administrator', promotion),
  'POST /users/updateUser': theirs('administrator', promotion),
  'DELETE /users/deleteUser': theirs('administrator', aMember()),
  'POST /users/create': theirs('host', anAccount),
  'POST /users/update': theirs('host', anAccount),
  'POST /users/upsert': theirs('host', anAccount),
  'DELETE /users/delete': theirs('host', aMember()),
  'DELETE /users/deletebyguid': theirs('host', aMember()),
};
