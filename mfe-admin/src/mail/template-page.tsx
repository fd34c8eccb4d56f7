import { useCall } from '@touchline/shared/api';
import { usePageTitle, useParams } from '@touchline/shared/router';
import { ButtonLink, Page, QueryState, type AlertMessage } from '@touchline/shared/ui';
import { ArrowLeft, Mail } from 'lucide-react';
import { useState } from 'react';
import { TemplateEditor } from './template-editor';

export default function TemplatePage() {
  const { id = '' } = useParams();
  const [alert, setAlert] = useState<AlertMessage>();
  // Never from the cache: the editor starts from what it is first given.
  const query = useCall('GET /emailTemplates/get', { id }, { gcTime: 0 });
  const title = query.data?.name ?? 'Email Template';
  usePageTitle(title);

  return (
    <Page
      title={title}
      icon={Mail}
      subtitle={query.data?.sentWhen}
      alert={alert}
      actions={
        <ButtonLink to="/admin/email-templates" variant="secondary" icon={ArrowLeft}>
          All Templates
        </ButtonLink>
      }
    >
      <QueryState query={query} errorMessage="Error getting the email template">
        {(template) => <TemplateEditor key={id} opened={template} onOutcome={setAlert} />}
      </QueryState>
    </Page>
  );
}
