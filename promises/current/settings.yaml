ACCESS_TOKEN_MINUTES:
  default: 15
ACTIVATION_DAYS:
  default: 7
AUDIT_DAYS:
  default: 730
BOOKING_CONFIRMATION_DAYS:
  default: 3
BOOKING_PAYMENTS:
  default: false
BOOKING_REMINDER_HOURS:
  default: 24
CARD_DUE_DAYS:
  default: 30
CARD_OVERDUE_DAYS:
  default: 3
CDN_URL: optional
CHECKOUT_LIMIT_PER_ACCOUNT:
  default: 60
CHECKOUT_LIMIT_PER_ADDRESS:
  default: 200
CODE_CHECK_LIMIT_PER_ACCOUNT:
  default: 30
CODE_CHECK_LIMIT_PER_ADDRESS:
  default: 200
CODE_LIMIT_PER_ACCOUNT:
  default: 5
CODE_LIMIT_PER_ADDRESS:
  default: 150
COMMENT_LIMIT_PER_ACCOUNT:
  default: 100
COMMENT_LIMIT_PER_ADDRESS:
  default: 300
CONTACT_URL:
  default: /support
DATABASE_IDLE_SECONDS:
  default: 10
DATABASE_LOCK_SECONDS:
  default: 5
DATABASE_POOL_SIZE:
  default: 10
DATABASE_STATEMENT_SECONDS:
  default: 30
DATABASE_URL: optional
DATA_DIR:
  default: .data
DRAIN_SECONDS:
  default: 3
EMAIL_CODE_MINUTES:
  default: 10
EMAIL_CODE_TRIES:
  default: 5
EMPTY_SEARCH_DAYS:
  default: 730
ENQUIRY_LIMIT_PER_ACCOUNT:
  default: 30
ENQUIRY_LIMIT_PER_ADDRESS:
  default: 100
ENQUIRY_SILENCE_DAYS:
  default: 5
ERROR_REPORT_LIMIT_PER_ACCOUNT:
  default: 200
ERROR_REPORT_LIMIT_PER_ADDRESS:
  default: 200
EXPORT_LIMIT_PER_ACCOUNT:
  default: 5
EXPORT_LIMIT_PER_ADDRESS:
  default: 50
FIGURE_ATTENDANCE:
  default: 77m
FIGURE_CLUB_NETWORK:
  default: 1.5 million
FIGURE_FOLLOWERS:
  default: 10,000+
FIGURE_MARKET:
  default: £66bn
FIGURE_NETWORK:
  default: 1,000,000
FIGURE_SOURCES: optional
FIGURE_TIME:
  default: 5 mins
FREE_CANCELLATION_DAYS:
  default: 7
GOOGLE_CLIENT_ID: optional
GOOGLE_CLIENT_SECRET: optional
GOOGLE_ISSUER_URL:
  default: https://accounts.google.com
GOOGLE_TAG_MANAGER_ID: optional
GRAVATAR:
  default: true
HELD_WARNING_DAYS:
  default: 70
HOST:
  default: 0.0.0.0
HOST_TWO_STEP_REQUIRED:
  default: true
IMPERSONATION_MINUTES:
  default: 30
INVITATION_DAYS:
  default: 7
INVITATION_LIMIT_PER_ACCOUNT:
  default: 100
INVITATION_LIMIT_PER_ADDRESS:
  default: 200
INVOICE_LIMIT_PER_ACCOUNT:
  default: 120
INVOICE_LIMIT_PER_ADDRESS:
  default: 400
INVOICE_YEARS:
  default: 6
JWT_SECRET: required
LATE_CANCELLATION_PERCENT:
  default: 50
LINK_LIMIT_PER_ACCOUNT:
  default: 60
LINK_LIMIT_PER_ADDRESS:
  default: 200
LOGIN_LIMIT_PER_ACCOUNT:
  default: 10
LOGIN_LIMIT_PER_ADDRESS:
  default: 100
LOG_LEVEL:
  default: info
LOOKUP_LIMIT_PER_ACCOUNT:
  default: 600
LOOKUP_LIMIT_PER_ADDRESS:
  default: 1200
MAIL_FROM:
  default: hello@touchline.test
MAIL_RETRY_SECONDS:
  default: 10
MAX_OPEN_REQUESTS:
  default: 20
MEDIA_CLIENT_KEY:
  default: touchline-web
METRICS_HOST:
  default: 127.0.0.1
METRICS_PORT: optional
MINIMUM_PASSWORD_LENGTH:
  default: 6
MODERATION_MAIL_MINUTES:
  default: 60
OPERATOR_ADDRESS: optional
OPERATOR_COMPANY_NUMBER: optional
OPERATOR_NAME: optional
OPERATOR_VAT_NUMBER: optional
ORGANISATION_LIMIT_PER_ACCOUNT:
  default: 10
ORGANISATION_LIMIT_PER_ADDRESS:
  default: 50
PASSWORD_RESET_MINUTES:
  default: 60
PAST_DUE_GRACE_DAYS:
  default: 7
PAYMENT_DUE_DAYS:
  default: 14
PAYMENT_REMINDERS:
  default: 4
PAYMENT_REMINDER_DAYS:
  default: 7
PAYOUT_ACCOUNT_LIMIT_PER_ACCOUNT:
  default: 60
PAYOUT_ACCOUNT_LIMIT_PER_ADDRESS:
  default: 200
PENDING_UPLOAD_HOURS:
  default: 24
PLAYER_PRICE_PENCE:
  default: 12000
PORT:
  default: 3000
POST_LIMIT_PER_ACCOUNT:
  default: 30
POST_LIMIT_PER_ADDRESS:
  default: 100
PRIVACY_POLICY_URL:
  default: /privacy
PRIVACY_POLICY_VERSION:
  default: 1
PRIVACY_TEXT:
  default: '> **This is a draft.** It describes how the site works, and has not been reviewe...'
PROMOTION_LIMIT_PER_ACCOUNT:
  default: 20
PROMOTION_LIMIT_PER_ADDRESS:
  default: 100
PUBLIC_URL: optional
PUSH_SERVICE_URL: optional
QUOTE_LINK_DAYS:
  default: 7
RATE_LIMIT_WINDOW_MINUTES:
  default: 15
RECAPTCHA_MIN_SCORE_PERCENT:
  default: 50
RECAPTCHA_SECRET: optional
RECAPTCHA_SITE_KEY: optional
RECAPTCHA_URL:
  default: https://www.google.com/recaptcha
RECENT_BACKUP_DAYS:
  default: 7
REFUSE_COMMON_PASSWORDS:
  default: false
RELEASE_REPORTERS_PER_ADDRESS:
  default: 2
RELEASE_REPORT_LIMIT_PER_ACCOUNT:
  default: 1000
RELEASE_REPORT_LIMIT_PER_ADDRESS:
  default: 1000
RELEASE_TOKEN: optional
RENDERER_HANG_MS:
  default: 5000
RENDERER_MEMORY_MB:
  default: 384
RENDER_CACHE_MB:
  default: 48
RENDER_CACHE_SECONDS:
  default: 30
RENDER_WAIT_MS:
  default: 300
RENEWAL_REMINDER_DAYS:
  default: 7
REPORT_LIMIT_PER_ACCOUNT:
  default: 10
REPORT_LIMIT_PER_ADDRESS:
  default: 30
REQUEST_DAYS:
  default: 14
REQUEST_DIGEST_HOURS:
  default: 24
REQUEST_LIMIT_PER_ACCOUNT:
  default: 10
REQUEST_LIMIT_PER_ADDRESS:
  default: 30
RESET_LIMIT_PER_ACCOUNT:
  default: 5
RESET_LIMIT_PER_ADDRESS:
  default: 50
S3_ACCESS_KEY_ID: optional
S3_BUCKET: optional
S3_ENDPOINT: optional
S3_REGION:
  default: eu-west-2
S3_SECRET_ACCESS_KEY: optional
SEAT_SETTLE_MINUTES:
  default: 10
SERVER_RENDERING:
  default: true
SERVICE_CALLS_AT_ONCE:
  default: 100
SERVICE_LIMIT_PER_ACCOUNT:
  default: 3000
SERVICE_LIMIT_PER_ADDRESS:
  default: 30000
SERVICE_TIMEOUT_SECONDS:
  default: 10
SESSION_DAYS:
  default: 60
SESSION_MAX_DAYS:
  default: 180
SESSION_RECORDING_APP_ID: optional
SESSION_RECORDING_SCRIPT_URL:
  default: https://cdn.logr-in.com/LogRocket.min.js
SESSION_RECORDING_SOURCES:
  default: https://*.logr-in.com
SIGNUP_LIMIT_PER_ACCOUNT:
  default: 20
SIGNUP_LIMIT_PER_ADDRESS:
  default: 50
SITE_FEE_PERCENT:
  default: 0
SITE_NAME:
  default: Touchline
SMTP_URL: required
SQUAD_SHEET_LIMIT_PER_ACCOUNT:
  default: 20
SQUAD_SHEET_LIMIT_PER_ADDRESS:
  default: 50
STRIPE_API_URL: optional
STRIPE_CONNECT_WEBHOOK_SECRET: optional
STRIPE_DASHBOARD_URL: optional
STRIPE_SECRET_KEY: optional
STRIPE_WEBHOOK_SECRET: optional
SUPPORT_EMAIL:
  default: support@touchline.test
SUPPORT_URL:
  default: /support
TAG_MANAGER_SCRIPT_URL:
  default: https://www.googletagmanager.com/gtm.js
TAG_MANAGER_SOURCES:
  default: https://*.google-analytics.com https://*.analytics.google.com
TERMS_TEXT:
  default: '> **This is a draft.** It describes how the site works, and has not been reviewe...'
TERMS_URL:
  default: /terms
TRIAL_DAYS:
  default: 30
TRUST_PROXY: optional
TWO_STEP_KEY: optional
TWO_STEP_LIMIT_PER_ACCOUNT:
  default: 10
TWO_STEP_LIMIT_PER_ADDRESS:
  default: 100
UNVERIFIED_CLUB_INVITATIONS:
  default: 25
UPLOAD_LIMIT_PER_ACCOUNT:
  default: 100
UPLOAD_LIMIT_PER_ADDRESS:
  default: 300
VAT_PERCENT:
  default: 20
VERIFIED_EMAIL_HOURS:
  default: 24
