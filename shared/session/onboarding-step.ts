import { OnboardingStep } from '../contracts';

const keyFor = (userGuid: string) => `onboardingStep:${userGuid}`;

/** The wizard step that this person reached in this browser. */
export function readOnboardingStep(userGuid: string): number {
  const stored = Number(localStorage.getItem(keyFor(userGuid)));
  return Object.values(OnboardingStep).find((step) => step === stored) ?? OnboardingStep.topics;
}

/** Remembers the wizard step for this person in this browser. */
export function storeOnboardingStep(userGuid: string, step: number): void {
  localStorage.setItem(keyFor(userGuid), String(step));
}
