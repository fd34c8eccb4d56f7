import { getConfiguration } from '@touchline/shared/api';
import { LegalText } from './legal-text';

export default function TermsPage() {
  const { siteName } = getConfiguration();
  return (
    <LegalText
      text="terms"
      title="Terms of Service"
      subtitle={`The rules of the game for everyone who uses ${siteName}.`}
    />
  );
}
