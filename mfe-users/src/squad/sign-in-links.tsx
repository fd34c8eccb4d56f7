import type { ClubOffer } from '@touchline/shared/contracts/clubs/offer';
import { NO_NAME } from '@touchline/shared/contracts/clubs/partnership';
import type { SquadPlayer } from '@touchline/shared/contracts/clubs/squad-player';
import * as paths from '@touchline/shared/contracts/paths';
import { rememberPath, useLocation } from '@touchline/shared/router';
import { ClubTerms } from '@touchline/shared/squad';
import { ButtonLink, Card, Text } from '@touchline/shared/ui';

function withDetails(path: string, details: Record<string, string | undefined>) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(details)) {
    if (value && value !== NO_NAME) query.set(name, value);
  }
  return { pathname: path, search: query.toString() };
}

interface SignInLinksProps {
  title: string;
  club: ClubOffer;
  invitee?: SquadPlayer;
}

/** A club's terms for a visitor, with ways in that lead back here. */
export function SignInLinks({ title, club, invitee }: SignInLinksProps) {
  const { firstName, lastName, email } = invitee ?? {};
  const { pathname } = useLocation();
  const rememberThisPage = () => rememberPath(pathname);
  return (
    <Card title={title} description={club.town}>
      <ClubTerms club={club} isNewcomer />
      <Text muted small>
        Nothing is agreed yet. We ask for your answer once you are signed in.
      </Text>
      <ButtonLink
        to={withDetails(paths.signup, { firstName, lastName, email })}
        onClick={rememberThisPage}
      >
        Create my player account
      </ButtonLink>
      <ButtonLink
        variant="secondary"
        to={withDetails(paths.login, { email })}
        onClick={rememberThisPage}
      >
        I already have an account
      </ButtonLink>
    </Card>
  );
}
