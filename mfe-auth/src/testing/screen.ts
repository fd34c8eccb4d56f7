import { screen } from '@testing-library/react';

export const field = (label) => screen.getByLabelText(label);
export const link = (name) => screen.getByRole('link', { name });
export const press = async (user, name) => user.click(await screen.findByRole('button', { name }));
export const storedToken = () => JSON.parse(localStorage.getItem('authSession'))?.jwtToken;
