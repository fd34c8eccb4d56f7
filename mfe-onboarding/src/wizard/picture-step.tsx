import { AvatarChooser } from '@touchline/shared/forms';
import { Button, Page, Stack } from '@touchline/shared/ui';

export function PictureStep({ onDone }: { onDone: () => void }) {
  return (
    <Page
      title="Add your picture"
      subtitle="Put a face to your name. You can crop it before it is saved."
      width="narrow"
    >
      <AvatarChooser />
      <Stack gap={8}>
        <Button onClick={onDone}>Next</Button>
        <Button variant="quiet" onClick={onDone}>
          Skip adding picture
        </Button>
      </Stack>
    </Page>
  );
}
