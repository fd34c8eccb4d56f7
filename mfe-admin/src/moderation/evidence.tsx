import { formatDateTime, type CallOutput } from '@touchline/shared/contracts';
import { REPORT_REASONS } from '@touchline/shared/contracts/moderation/moderation-rules';
import * as paths from '@touchline/shared/contracts/paths';
import { countOf } from '@touchline/shared/contracts/talent/describe-figures';
import { Link } from '@touchline/shared/router';
import { Cluster, Grid, Rating, Stack, Text } from '@touchline/shared/ui';
import styles from './moderation.module.css';

export type ReportedItem = CallOutput<'GET /moderation/reported'>['list'][number];

function ReportedContent({ text, link, rating, media, path, organisation, author }: ReportedItem) {
  return (
    <div className={styles.exhibit}>
      {rating !== null && <Rating average={rating} />}
      {text && <p className={styles.words}>{text}</p>}
      {link && <p className={styles.words}>{link}</p>}
      {media.length > 0 && (
        <Cluster>
          {media.map(({ url, type, description }) =>
            type === 'video' ? (
              <video key={url} src={url} controls preload="metadata" className={styles.media} />
            ) : (
              <img
                key={url}
                src={url}
                alt={description || 'Undescribed'}
                className={styles.media}
              />
            ),
          )}
        </Cluster>
      )}
      <Cluster gap={16}>
        {path && <Link to={path}>{organisation?.name}'s page</Link>}
        {author && <Link to={paths.adminPerson(author.id)}>{author.name}'s account</Link>}
      </Cluster>
    </div>
  );
}

export function ReportList({
  reports,
  reportCount,
}: Pick<ReportedItem, 'reports' | 'reportCount'>) {
  return (
    <Stack as="ul" gap={12} aria-label="Reports">
      {reports.map(({ id, reason, details, reporter, createdAt }) => (
        <li key={id}>
          <strong>{REPORT_REASONS[reason]}</strong>
          {details && <p className={styles.words}>{details}</p>}
          <Text muted small>
            {reporter ? (
              <Link to={paths.adminPerson(reporter.id)}>{reporter.name}</Link>
            ) : (
              'A visitor'
            )}
            , {formatDateTime(createdAt)}
          </Text>
        </li>
      ))}
      {reportCount > reports.length && (
        <li>And {countOf(reportCount - reports.length, 'earlier report')}.</li>
      )}
    </Stack>
  );
}

/** The reported content, beside its reports. */
export function Evidence({ item }: { item: ReportedItem }) {
  return (
    <Grid min={280} gap={24}>
      <ReportedContent {...item} />
      <ReportList {...item} />
    </Grid>
  );
}
