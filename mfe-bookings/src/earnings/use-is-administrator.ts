import { UserRole } from '@touchline/shared/contracts';
import { useSignedInUser } from '@touchline/shared/session';

/** Only an administrator marks an organisation's money, or says where it goes. */
export const useIsAdministrator = () => useSignedInUser().userRole === UserRole.Administrator;
