import { useCall } from '@touchline/shared/api';
import { UserRole } from '@touchline/shared/contracts';
import { useSignedInUser } from '@touchline/shared/session';
import { Page, QueryState, type AlertMessage } from '@touchline/shared/ui';
import { Building2 } from 'lucide-react';
import { useState } from 'react';
import { OrganisationForm } from './organisation-form';
import { OrganisationSummary } from './organisation-summary';
import { TransferOwnership } from './transfer-ownership';

export default function OrganisationPage() {
  const { userRole } = useSignedInUser();
  const [alert, setAlert] = useState<AlertMessage>();
  const details = useCall('GET /tenants/get');

  return (
    <Page title="Organisation Details" icon={Building2} width="narrow" alert={alert}>
      <QueryState query={details} errorMessage="Error getting organisation details">
        {(tenant) =>
          userRole === UserRole.Administrator ? (
            <>
              <OrganisationForm tenant={tenant} onOutcome={setAlert} />
              <TransferOwnership onOutcome={setAlert} />
            </>
          ) : (
            <OrganisationSummary tenant={tenant} />
          )
        }
      </QueryState>
    </Page>
  );
}
