import { POST_LIMITS } from '@touchline/shared/contracts/posts/post-rules';
import { Field, IconButton, Input, Text } from '@touchline/shared/ui';
import { Film, Image, X } from 'lucide-react';
import styles from './attachment-row.module.css';
import type { Attachment } from './use-attachments';

interface AttachmentRowProps {
  attachment: Attachment;
  onDescribe: (description: string) => void;
  onRemove: () => void;
}

export function AttachmentRow({ attachment, onDescribe, onRemove }: AttachmentRowProps) {
  const { name, isVideo, description, percent, stored } = attachment;
  const Icon = isVideo ? Film : Image;
  return (
    <div className={styles.row}>
      <div className={styles.thumbnail}>
        {stored && !isVideo ? <img src={stored.url} alt="" /> : <Icon />}
      </div>
      {stored ? (
        <Field label={`Describe ${name}`} optional>
          <Input
            value={description}
            maxLength={POST_LIMITS.description}
            placeholder="For people who cannot see it"
            onChange={({ target }) => onDescribe(target.value)}
          />
        </Field>
      ) : (
        <label>
          <Text as="span" small>
            Uploading {name}
          </Text>
          <progress max={100} value={percent} />
        </label>
      )}
      <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}
