import { ApiError } from '@touchline/shared/api';
import { ResponseStatus } from '../contracts';

/** Something that the browser turns down itself, with messages shown just as the server's are. */
export const refusal = (...messages: string[]) => new ApiError(ResponseStatus.Error, messages, 400);
