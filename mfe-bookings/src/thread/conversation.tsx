import { useAction } from '@touchline/shared/api';
import { formatDateTime } from '@touchline/shared/contracts';
import { describeEvent } from '@touchline/shared/contracts/bookings/describe-event';
import type { Thread } from '@touchline/shared/contracts/bookings/enquiry';
import { messageForm } from '@touchline/shared/contracts/bookings/thread-forms';
import { Form, TextareaField, UnsavedEdits, useZodForm } from '@touchline/shared/forms';
import { Alert, Button, Card, Cluster, errorAlert, Text, withoutSent } from '@touchline/shared/ui';
import { Send } from 'lucide-react';
import { FigureList } from '../terms/figure-list';
import styles from './conversation.module.css';
import { offerChanges } from './offer-changes';

function MessageForm({ guid }: { guid: string }) {
  const form = useZodForm(messageForm, { text: '' });
  const send = useAction('POST /enquiries/sendMessage', {
    onSuccess(_, { text }) {
      const rest = withoutSent(form.getValues('text') ?? '', text ?? '');
      form.reset();
      form.setValue('text', rest);
    },
  });
  const alert = errorAlert(send.error, 'Error sending your message, please try again.');

  return (
    <Form form={form} onSubmit={({ text }) => send.mutate({ guid, text })}>
      <TextareaField name="text" label="Message" rows={3} />
      {alert && <Alert {...alert} />}
      <Cluster justify="end">
        <Button
          type="submit"
          variant="secondary"
          icon={Send}
          busy={send.isPending}
          busyText="Sending..."
        >
          Send Message
        </Button>
      </Cluster>
      <UnsavedEdits />
    </Form>
  );
}

export function Conversation({ thread }: { thread: Thread }) {
  const { events, reader, buyer, player } = thread;
  const names = { buyer: buyer.name, player: player.name, [reader]: 'You' };
  const changes = offerChanges(events);

  return (
    <Card title="Conversation">
      <ol aria-live="polite" className={styles.events}>
        {events.map(({ id, kind, detail, by, text, terms, createdAt }) => {
          const isErased = kind === 'message' && text === null;
          return (
            <li
              key={id}
              className={text || terms ? styles.bubble : styles.step}
              data-own={by === reader || undefined}
            >
              <Text small>
                <strong>{describeEvent(detail ?? kind, by, names)}</strong>{' '}
                <time dateTime={createdAt}>{formatDateTime(createdAt)}</time>
              </Text>
              {terms && <FigureList figures={changes.get(id) ?? []} />}
              {text && <p className={styles.words}>{text}</p>}
              {isErased && (
                <Text muted small>
                  It was erased with its writer's account.
                </Text>
              )}
            </li>
          );
        })}
      </ol>
      {!buyer.isDeleted && !player.isDeleted && <MessageForm guid={thread.guid} />}
    </Card>
  );
}
