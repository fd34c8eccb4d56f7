pages:
  '*': public
  /: public
  /account: signed-in
  /account/change-password: signed-in
  /account/club: administrator
  /account/confirm-email/:key: public
  /account/data-privacy: signed-in
  /account/devices: signed-in
  /account/login: guest
  /account/organisation: signed-in
  /account/organisation/integration: signed-in
  /account/organisation/new: signed-in
  /account/organisation/payments: signed-in
  /account/payouts: signed-in
  /account/personal-details: signed-in
  /account/preferences: signed-in
  /account/profile: signed-in
  /account/profile/analytics: signed-in
  /account/profile/collectibles: signed-in
  /account/profile/edit: signed-in
  /account/two-step: signed-in
  /activate: public
  /activate/:key: public
  /admin: host
  /admin/audit: host
  /admin/countries: host
  /admin/currencies: host
  /admin/email-templates: host
  /admin/email-templates/:id: host
  /admin/flags: host
  /admin/interests: host
  /admin/moderation: host
  /admin/moderation/clubs: host
  /admin/moderation/disputes: host
  /admin/moderation/disputes/:guid: host
  /admin/moderation/profiles: host
  /admin/moderation/requests: host
  /admin/organisations: host
  /admin/organisations/:id: host
  /admin/outbox: host
  /admin/payments: host
  /admin/people: host
  /admin/people/:id: host
  /admin/product-categories: host
  /admin/releases: host
  /admin/releases/:app: host
  /admin/reports: host
  /admin/sellers: host
  /admin/settings: host
  /admin/sports: host
  /athletes: public
  /athletes/:handle: public
  /auth/google: public
  /auth/logout: public
  /brand-signup: guest
  /business: public
  /buyer-signup: guest
  /club-profile: administrator
  /club-setup: signed-in
  /clubs: public
  /clubs/:guid: public
  /community: public
  /dashboard: signed-in
  /data-privacy: signed-in
  /earnings: signed-in
  /earnings/statement: signed-in
  /enquiries: signed-in
  /enquiries/:guid: signed-in
  /enquiries/:guid/invoice: signed-in
  /enquiries/availability: administrator
  /enquiry: public
  /error: public
  /feed: public
  /find-talent: public
  /forgotten-password: public
  /invitation/:key: public
  /join-club/:key: public
  /join-squad/:key: public
  /login: guest
  /logout: public
  /onboarding: signed-in
  /opportunities: signed-in
  /opportunities/:guid: signed-in
  /partnership: signed-in
  /pay/:key: public
  /privacy: public
  /quotes/:guid: signed-in
  /request: public
  /requests: signed-in
  /requests/:guid: signed-in
  /requests/squad: signed-in
  /requests/squad/:guid: signed-in
  /reset-password/:key: public
  /search: public
  /shared-quote/:key: public
  /signup: guest
  /signup-charity: guest
  /squad: signed-in
  /squad/bookings: signed-in
  /support: public
  /talent/:sport: public
  /talent/:sport/:town: public
  /terms: public
  /two-step: guest
  /unsubscribe/:key: public
  /users: administrator
server:
  - DELETE /api/services/:app/*
  - GET /*
  - GET /.well-known/jwks.json
  - GET /api/releases/packages/cli.tgz
  - GET /api/releases/packages/shared.tgz
  - GET /api/services/:app/*
  - GET /apple-touch-icon.png
  - GET /icon-192.png
  - GET /icon-512.png
  - GET /icon-badge.png
  - GET /icon-maskable.png
  - GET /link-picture.jpg
  - GET /locale-worker.js
  - GET /media/:id
  - GET /media/:id/thumbnail
  - GET /mfe/*
  - GET /mfe/:app/:version/:file
  - GET /preview/:key
  - GET /preview/exit
  - GET /robots.txt
  - GET /service-worker.js
  - GET /site.webmanifest
  - GET /sitemap.xml
  - PATCH /api/services/:app/*
  - POST /api/payments/connect-webhook
  - POST /api/payments/webhook
  - POST /api/services/:app/*
  - POST /unsubscribe/:key
  - PUT /api/services/:app/*
