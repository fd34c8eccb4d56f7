import type { Tenant } from '@touchline/shared/contracts/tenants/tenant';
import { Avatar, Card, Text } from '@touchline/shared/ui';
import styles from './organisation-summary.module.css';

export function OrganisationSummary({ tenant }: { tenant: Tenant }) {
  const facts = {
    'Company Name': tenant.name,
    'Email Address': tenant.email,
    'Contact Name': tenant.contactName,
    'Contact Phone': tenant.contactPhone,
    'Company Number': tenant.companyNumber,
    'VAT Number': tenant.vatNumber,
    Website: tenant.website,
  };

  return (
    <Card as="div">
      <Avatar name={tenant.name} src={tenant.logoUrl} size={72} />
      <dl className={styles.facts}>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value || 'Not given'}</dd>
          </div>
        ))}
      </dl>
      <Text muted small>
        Only an Administrator can change these details.
      </Text>
    </Card>
  );
}
