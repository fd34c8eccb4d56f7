import { describeJob } from '@touchline/shared/contracts/requests/describe-job';
import type { JobRequest } from '@touchline/shared/contracts/requests/request';
import { Card } from '@touchline/shared/ui';
import type { ComponentProps } from 'react';
import { FigureList, type Figure } from '../terms/figure-list';
import styles from './job.module.css';
import { RequestBadge } from './request-badge';

interface JobCardProps extends ComponentProps<typeof Card> {
  request: JobRequest;
  /** More lines, for this reader. */
  figures?: Figure[];
}

export function JobCard({ request, figures = [], children, ...rest }: JobCardProps) {
  return (
    <Card title="The job" actions={<RequestBadge request={request} />} {...rest}>
      <p className={styles.words}>{request.brief}</p>
      <FigureList figures={[...describeJob(request), ...figures]} />
      {children}
    </Card>
  );
}
