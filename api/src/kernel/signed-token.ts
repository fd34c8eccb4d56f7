import { errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import type { Context } from './context';

const ALGORITHM = 'HS256';

type Signer = Pick<Context, 'settings' | 'clock'>;

/** A small fact that the site hands to a browser and later believes. Each purpose has its own key. */
export function signedToken<Note extends JWTPayload>(purpose: string) {
  const keyOf = ({ settings }: Signer) =>
    new TextEncoder().encode(`${purpose} ${settings.JWT_SECRET}`);

  return {
    write: (context: Signer, note: Note, expiresAt: Date) =>
      new SignJWT(note)
        .setProtectedHeader({ alg: ALGORITHM })
        .setExpirationTime(expiresAt)
        .sign(keyOf(context)),

    async read(context: Signer, token = ''): Promise<Note | undefined> {
      try {
        const options = { algorithms: [ALGORITHM], currentDate: context.clock.now() };
        return (await jwtVerify<Note>(token, keyOf(context), options)).payload;
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}
