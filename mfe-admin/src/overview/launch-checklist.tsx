import { useAction, useCall } from '@touchline/shared/api';
import { REQUEST_FAILED } from '@touchline/shared/contracts';
import { Alert, Button, Card, errorAlert } from '@touchline/shared/ui';
import styles from './launch-checklist.module.css';
import { LaunchStepRow } from './launch-step-row';

export function LaunchChecklist() {
  const checklist = useCall('GET /launch/checklist', {}, { staleTime: 0 });
  const tryServices = useAction('POST /launch/tryServices');
  const steps = checklist.data?.steps ?? [];
  const left = steps.filter(({ isDone }) => !isDone);
  const failure =
    errorAlert(checklist.error, 'The launch checklist could not be loaded') ??
    errorAlert(tryServices.error, REQUEST_FAILED);
  if (left.length === 0) return failure && <Alert {...failure} />;

  const firstService = left.find(({ isService }) => isService);
  return (
    <Card
      title="Before you launch"
      description={`${steps.length - left.length} of ${steps.length} done. This list goes when they all are.`}
    >
      {failure && <Alert {...failure} />}
      <ul className={styles.steps}>
        {steps.map((step) => (
          <LaunchStepRow key={step.id} step={step}>
            {step === firstService && (
              <Button
                variant="secondary"
                size="small"
                busy={tryServices.isPending}
                busyText="Trying..."
                onClick={() => tryServices.mutate({})}
              >
                Try the services
              </Button>
            )}
          </LaunchStepRow>
        ))}
      </ul>
    </Card>
  );
}
