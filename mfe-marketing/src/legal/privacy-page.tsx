import { getConfiguration } from '@touchline/shared/api';
import { LegalText } from './legal-text';

export default function PrivacyPage() {
  const { siteName, privacyPolicyVersion } = getConfiguration();
  return (
    <LegalText
      text="privacy"
      title="Privacy Policy"
      subtitle={`What ${siteName} knows about you, who sees it, and how to take it back. Version ${privacyPolicyVersion}.`}
    />
  );
}
