import { audit, route } from '../../kernel';
import { clubOf } from './callers';
import { changeSquad } from './change-squad';
import { getClub } from './club-account';
import { groupsOf } from './groups';
import { invitePlayers, previewSheet } from './invite-players';
import { countSquad, listSquad } from './list-squad';
import { readWorkbook } from './sheet/read-workbook';

export const squadRoutes = [
  route('GET /clubs/getSquad', {
    access: 'signed-in',
    async handle({ input, caller }, context) {
      const { db, settings } = context;
      const { id, partnershipOption, verifiedName } = await getClub(db, clubOf(caller).id);
      return {
        ...(await listSquad(context, id, input)),
        counts: await countSquad(context, id),
        groups: await groupsOf(db, id),
        option: partnershipOption,
        invitationLimit: verifiedName ? undefined : settings.UNVERIFIED_CLUB_INVITATIONS,
      };
    },
  }),

  route('POST /clubs/readSquadWorkbook', {
    access: 'administrator',
    rateLimit: 'UPLOAD',
    async handle({ files, caller }) {
      clubOf(caller);
      return { sheets: await readWorkbook(files) };
    },
  }),

  route('POST /clubs/previewSquadSheet', {
    access: 'administrator',
    rateLimit: 'LOOKUP',
    async handle({ input, caller }, context) {
      const list = await previewSheet(context, clubOf(caller).id, input.text);
      return { list, totalCount: list.length };
    },
  }),

  route('POST /clubs/invitePlayers', {
    access: 'administrator',
    rateLimit: 'SQUAD_SHEET',
    handle: ({ input, caller }, context) =>
      changeSquad(context, clubOf(caller).id, async (club) => {
        const { sent, waiting } = await invitePlayers(context, club, input);
        const details = { invited: sent, ...(waiting > 0 && { waiting }) };
        await audit(context, 'squad.invited', caller, { details });
        return details;
      }),
  }),
];
