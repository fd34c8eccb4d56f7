export { ReportButton } from './report-button';
export { ReportDialog, ReportRequestDialog } from './report-dialog';
