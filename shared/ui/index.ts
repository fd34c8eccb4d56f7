/** A message box in one of five tones. */
export { Alert } from './alert';
/** Shows a page's alert, and scrolls to the top when it changes. `Page` has one. */
export { AlertArea } from './alert-area';
/** The alert for a failed call, if there is an error: the server's messages, else the fallback. */
export { errorAlert, type AlertMessage, type Tone } from './alert-message';
/** A round picture over initials. It is decoration, so put the name beside it. */
export { Avatar } from './avatar';
/** A short status label. */
export { Badge } from './badge';
/** A button, a link that looks like one, a button with only an icon, and one that looks like a link. */
export { Button, ButtonLink, IconButton, TextButton, type ButtonProps } from './button';
/** A white panel with an optional heading and actions. */
export { Card } from './card';
/** A tick box and an on/off switch, each with its own label, hint and error. */
export { Checkbox, Switch, type CheckboxProps } from './checkbox';
/** One radio button or tick box, drawn as a card. */
export { ChoiceCard } from './choice-card';
/** While `when` holds, asks before a link, Back, a reload or a `data-leaves-page` button loses typed work. */
export { ConfirmLeaving } from './confirm-leaving';
/** What a message box should hold once a message has gone: whatever was typed in the meantime. */
export { withoutSent } from './without-sent';
/** Native controls. Inside a `Field` they take its label, hint and error. */
export { Input, Range, Select, Textarea, type InputProps } from './controls';
/** Copies a text, and says so for three seconds. */
export { CopyButton } from './copy-button';
/** An unstyled native modal dialog that is open while it is rendered. */
export { Dialog } from './dialog';
/** Runs `save`, shows that it is busy, and says so if it fails. */
export { DownloadButton } from './download-button';
/** Says that there is nothing here yet, and what to do next. */
export { EmptyState } from './empty-state';
/** A label, hint and error for one control or a group; and the attributes for a control of your own. */
export { Field, Fieldset, useFieldControl, type FieldProps } from './field';
/** A wrapping row, as many columns of `min` pixels as fit, and a column. */
export { Cluster, Grid, Stack } from './layout';
/** A spinner with a status text. */
export { Loading } from './loading';
/** A dialog with a title, messages and standard buttons. */
export { Modal, type DialogResult } from './modal';
/** A screen's frame: title, icon, subtitle, actions and alert area. */
export { Page } from './page';
/** Previous and next, from a list's `totalCount`. It draws nothing for a single page. */
export { Pagination } from './pagination';
/** Links through a newest-first list that has a `next` and no total; and where this page of it starts. */
export { OlderPages, useBefore } from './older-pages';
/** A list's filters and page number, kept in the query string. */
export { useListParams } from './use-list-params';
/** A query's loading state, its error with Retry, or its data. */
export { QueryState } from './query-state';
/** One choice among a few, each with a description. */
export { RadioCards, type RadioCardsProps } from './radio-cards';
/** A search box that reports its text once typing pauses. Put it in a `Field`. */
export { SearchInput } from './search-input';
/** A spinner the size and colour of the text around it. */
export { Spinner } from './spinner';
/** A large figure over its label. */
export { Stat } from './stat';
/** Numbered steps, with the current one marked. */
export { StepIndicator } from './step-indicator';
/** A table whose rows become labelled lists where it is narrow. */
export { Table, type Column } from './table';
/** A row of links between the views of one thing. */
export { Tabs } from './tabs';
/** Muted or small text. */
export { Text } from './text';
/** Content for screen readers alone. */
export { VisuallyHidden } from './visually-hidden';
/** The 4:5 card of an athlete, which links to their page. It fills the width that it is given. */
export { AthleteCard } from './athlete-card/athlete-card';
/** A club's logo, or a shield with its monogram. It is decoration, so put the name beside it. */
export { Crest } from './athlete-card/crest';
/** A sport's markings as line art, in the colour of the text around it. */
export { SportArt } from './athlete-card/sport-art';
/** A text input that suggests UK towns. Put it in a `Field`. */
export { TownInput } from './town-input/town-input';
/** Confirms a payment when the page's address has the `session_id` of a checkout. */
export { CheckoutResult } from './checkout-result';
/** Values over time, as bars that screen readers hear as a list. */
export { BarChart } from './bar-chart';
/** A review's stars, or the average of several, in the colour of the text around it. */
export { Rating } from './rating';
/** Reads what only a browser knows. On the server, and while hydrating, it gives its second argument. */
export { useBrowserValue } from './use-browser-value';
